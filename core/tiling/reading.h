#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "core/tiling/puzzle.h"

#include <string>
#include <string_view>
#include <vector>

namespace triptych::tiling {

inline constexpr int maxBoardsInFile = 10'000;

/// Reads one or more boards, as hole coordinates or as drawn or solved grids, from a file's bytes. A list of
/// coordinates makes a board of `size` unless a heading above it gives another. Throws InputError.
std::vector<Board> readBoards(std::string_view bytes, Size size = defaultBoardSize);

/// The same, and says where the text could mean something else. `readings` settles such doubts, by the names
/// that they give; std::invalid_argument is thrown for an unknown one, and for two that rule each other out.
Doubted<std::vector<Board>> readBoardsWithDoubts(std::string_view bytes, Size size = defaultBoardSize,
                                                 const std::vector<std::string>& readings = {});
std::vector<std::string> readingsOfBoards();

/// How sure the reader is, from the first lines, that a text is meant for it.
Confidence confidenceIn(std::string_view bytes);

/// Whether the first lines look like boards rather than another puzzle. Reading them may still fail.
bool looksLikeBoards(std::string_view bytes);

/// Reads pieces as letters, each perhaps after a number: `LLZZ`, `2L 2Z`, `25I`; or each perhaps before one:
/// `O2T2L2`. Throws InputError.
Counts readPieces(std::string_view text);

} // namespace triptych::tiling
