#pragma once

#include "core/tiling/puzzle.h"

#include <string_view>
#include <vector>

namespace triptych::tiling {

inline constexpr int maxBoardsInFile = 10'000;

/// Reads one or more boards, as hole coordinates or as drawn or solved grids, from a file's bytes. A list of
/// coordinates makes a board of `size` unless a line `Size: WxH` stands above it. Throws InputError.
std::vector<Board> readBoards(std::string_view bytes, Size size = defaultBoardSize);

/// Whether the first lines look like boards rather than another puzzle. Reading them may still fail.
bool looksLikeBoards(std::string_view bytes);

/// Reads pieces as letters, each perhaps after a number: `LLZZ`, `2L 2Z`, `25I`. Throws InputError.
Counts readPieces(std::string_view text);

} // namespace triptych::tiling
