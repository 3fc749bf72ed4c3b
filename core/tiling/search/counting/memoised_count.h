#pragma once

#include "core/tiling/search/counting/frontier_count.h"

namespace triptych::tiling {

/// Counts all tilings by memoised bitboard sweeps on all threads, with symmetry breaking. Nothing if the
/// problem does not suit them or the number outgrows a word. `symmetries` must be a group that maps tilings
/// to tilings.
///
/// A symmetry maps the tilings that have a lone piece in one place onto those that have it in the image. So
/// the lone piece with the fewest places is laid first, in one place of each orbit, and that count is taken
/// once for each place of the orbit. Symmetries that keep that place thin a second lone piece's places alike.
std::optional<BigCount> countByMemoisedSweeps(const Problem& problem, const std::vector<Symmetry>& symmetries,
                                              Meter& meter, const std::function<void(double)>& onProgress);

} // namespace triptych::tiling
