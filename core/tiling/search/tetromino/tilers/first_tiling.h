#pragma once

#include "core/tiling/search/tetromino/model/layout.h"
#include "core/tiling/search/tetromino/provers/presolve.h"

namespace triptych::tiling {

/// Tiles all regions in `layout`, however unevenly, or says why one of them has no tiling. The greedy tiler,
/// frontier DP, SAT and the LP relaxation take turns on each, with more effort each time round.
std::optional<Fact> layFirstTiling(const Problem& problem, Presolve& presolve, Layout& layout, Random& random,
                                   Meter& meter);

} // namespace triptych::tiling
