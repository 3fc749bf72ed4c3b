#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/tiling/sets/piece_set.h"

namespace triptych::tiling::sets {

/// Holes to clear so that a board has a tiling.
struct Opening {
    /// Optimal if no fewer will do, and Impossible if none will.
    Status status = Status::Unknown;
    Shape holes;
    /// Of the board without them, pins included.
    Tiles tiles;
};

/// The fewest such holes, for a puzzle that is known to have no tiling. They are looked for first near the
/// gaps of `packing`, and its pieces stay as far as that comes cheaply.
Opening openHoles(const SetPuzzle& puzzle, const Tiles& packing, const Budget& budget = {});

} // namespace triptych::tiling::sets
