#pragma once

#include "core/common/meter.h"
#include "core/tiling/solve.h"

namespace triptych::tiling {

/// Method::clearHoles() for any pieces, by a bounded search tree as for hitting set.
HolesToClear branchOnHoles(const Puzzle& puzzle, const Pieces& packing, Meter& meter);

} // namespace triptych::tiling
