#pragma once

#include "core/tiling/search/problem.h"

namespace triptych::tiling {

/// Whether the pieces provably cannot be shared among these sealed regions, by area and chessboard colours
/// alone. It is bin packing by dynamic programming: pieces of one size and surplus are alike, so the regions
/// are filled one after another and only the set of stocks that can be left is carried on. It gives up, and
/// says no, after a few milliseconds.
bool cannotShareOut(const Problem& problem, const std::vector<Cells>& regions, Meter& meter);

} // namespace triptych::tiling
