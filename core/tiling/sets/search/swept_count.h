#pragma once

#include "core/tiling/sets/search/layered_count.h"

namespace triptych::tiling::sets {

/// Counts all tilings by window sweeps on all threads. Nothing if the problem does not suit them or the
/// number outgrows a word. `symmetries` must be a group that maps tilings to tilings.
///
/// A symmetry maps the tilings that have a lone piece in one place onto those that have it in the image. So
/// the lone piece with the fewest places is laid first, in one place of each orbit, and that count is taken
/// once for each place of the orbit. Symmetries that keep that place thin a second lone piece's places alike.
std::optional<BigCount> countBySweeps(const Problem& problem, const std::vector<Symmetry>& symmetries,
                                      Meter& meter, const std::function<void(double)>& onProgress);

} // namespace triptych::tiling::sets
