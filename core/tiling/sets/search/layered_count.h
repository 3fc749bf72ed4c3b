#pragma once

#include "core/tiling/big_count.h"
#include "core/tiling/sets/search/problem.h"
#include "core/tiling/sets/search/symmetry.h"

namespace triptych::tiling::sets {

/// Counts the tilings that a symmetry maps onto themselves, which for the identity is all, for any pieces on
/// any board that memory allows. For another symmetry, no two kinds may have one shape.
///
/// Such a tiling is made of whole orbits of pieces, which cover whole orbits of cells. The cells' orbits are
/// covered in order, and all ways that leave the same cells ahead and the same copies are carried on as one.
BigCount countFixedBy(const Symmetry& symmetry, const Problem& problem, Meter& meter,
                      const std::function<void(double)>& onProgress);

} // namespace triptych::tiling::sets
