#pragma once

#include "core/common/meter.h"

#include <optional>
#include <vector>

namespace triptych::tiling {

/// The fewest of so many elements that include one of each group, as a flag for each; nothing if that takes
/// more than `most`.
///
/// Iterative deepening: some element of the first group that is not hit must be taken, and groups without a
/// common element need one each.
std::optional<std::vector<bool>> smallestHittingSet(std::vector<std::vector<int>> groups, int elements,
                                                    int most, Meter& meter);

} // namespace triptych::tiling
