#pragma once

#include "core/tiling/search/region.h"
#include "core/tiling/solve.h"

namespace triptych::tiling {

/// Pins that do not fit, or exact pieces that miss the area.
std::optional<Reason> faultOfPinsOrTotals(const Puzzle& puzzle);

/// What can be seen on an unpruned field without a search: areas, cells out of reach, and colours.
std::optional<Reason> faultOfSealedRegions(const Puzzle& puzzle, const Field& field, Meter& meter);

/// Words a proof that is already there: that `cell` cannot be covered along with its surroundings, or that a
/// region has no tiling. They look for a small patch that shows it.
Reason whyNotCovered(const Puzzle& puzzle, int cell, Meter& meter);
Reason whyNotTiled(const Puzzle& puzzle, const Field& field, const Region& region, Meter& meter);

Reason whyHalted(Halt halt);

} // namespace triptych::tiling
