#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/field.h"

namespace triptych::tiling {

/// Removes placements that are in no tiling because they strand a neighbouring cell or leave an area behind a
/// door that is no multiple of 4. Ends early, and returns the cell, when one has no placement left.
std::optional<int> prune(Field& field, Meter& meter);

} // namespace triptych::tiling
