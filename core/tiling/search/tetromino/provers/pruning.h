#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/field.h"

namespace triptych::tiling {

/// Constraint propagation. It removes the placements that are in no tiling because they overlap every
/// placement over a neighbouring cell (arc consistency), or leave an area behind a door, an articulation
/// point, that is no multiple of 4. Ends early, and returns the cell, when one has no placement left.
std::optional<int> prune(Field& field, Meter& meter);

} // namespace triptych::tiling
