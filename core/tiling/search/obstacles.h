#pragma once

#include "core/tiling/facts.h"
#include "core/tiling/search/region.h"

namespace triptych::tiling {

/// Pins that do not fit, or exact pieces that miss the area.
std::optional<Fact> faultOfPinsOrTotals(const Puzzle& puzzle);

/// What can be seen on an unpruned field without a search: areas, cells out of reach, and colours.
std::optional<Fact> faultOfSealedRegions(const Puzzle& puzzle, const Field& field, Meter& meter);

/// Looks for a small patch round `cell` that shows why its region has no tiling, which is proved already.
/// Without one, the reason is `proof`, or with none of that either, that pruning has stranded the cell.
Fact whyNotCovered(const Puzzle& puzzle, int cell, std::optional<Proof> proof, Meter& meter);

} // namespace triptych::tiling
