#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/field.h"
#include "core/tiling/search/tetromino/model/range.h"

namespace triptych::tiling {

/// The LP relaxation of exact cover: whether `cells`, which must be whole regions, provably have no tiling
/// within `wanted` even if pieces may be laid in fractions. The proof is a Farkas certificate that is checked
/// in integers. False also when `effort` did not suffice to tell.
bool lpRefutes(const Field& field, std::span<const int> cells, const Range& wanted, Work effort,
               Meter& meter);

} // namespace triptych::tiling
