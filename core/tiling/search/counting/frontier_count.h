#pragma once

#include "core/tiling/search/counting/big_count.h"
#include "core/tiling/search/counting/symmetry.h"

namespace triptych::tiling {

/// Receives the share of a count that is done, from 0 to 1.
using OnShare = std::function<void(double)>;

/// Frontier dynamic programming, also known as the broken-profile method, for any pieces on any board that
/// memory allows. It counts the tilings that a symmetry maps onto themselves, which for the identity is all.
/// For another symmetry, an outline must tell its kind. The problem must have no obstacle.
///
/// Such a tiling is made of whole orbits of pieces, which cover whole orbits of cells. If the first uncovered
/// orbit is always covered next, each tiling is exactly one path of moves. Paths that have covered the same
/// orbits and used the same copies have the same future, so they are carried on as one, with their number.
BigCount countFixedBy(const Symmetry& symmetry, const Problem& problem, Meter& meter,
                      const OnShare& onProgress);

} // namespace triptych::tiling
