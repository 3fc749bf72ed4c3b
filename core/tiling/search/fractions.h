#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/field.h"
#include "core/tiling/search/range.h"

namespace triptych::tiling {

/// Whether `cells`, which must be whole regions, provably have no tiling within `wanted` even if pieces may
/// be laid in fractions. False also when `effort` did not suffice to tell.
bool fractionsRefute(const Field& field, std::span<const int> cells, const Range& wanted, Work effort,
                     Meter& meter);

} // namespace triptych::tiling
