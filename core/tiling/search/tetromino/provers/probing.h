#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/field.h"

namespace triptych::tiling {

/// Probing, or singleton consistency: lays each placement over `cells`, which must be whole regions, and
/// removes it if the `patchSize` cells around it then have no cover, since it is in no tiling. Returns
/// whether it removed any.
bool probe(Field& field, std::span<const int> cells, std::size_t patchSize, Meter& meter);

/// About what probe() will spend.
Work probingCost(const Field& field, std::span<const int> cells, std::size_t patchSize);

} // namespace triptych::tiling
