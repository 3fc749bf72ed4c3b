#pragma once

#include "core/tiling/puzzle.h"

#include <optional>
#include <string>

namespace triptych::tiling {

/// The first rule that `tiling` breaks, in a sentence, or nothing. Shares no code with the solver.
std::optional<std::string> findFault(const Puzzle& puzzle, const Tiling& tiling);

/// The same for pieces that need not cover the board, such as pins: shapes, holes, edges and overlaps.
std::optional<std::string> findMisfit(const Board& board, const std::vector<Piece>& pieces);

} // namespace triptych::tiling
