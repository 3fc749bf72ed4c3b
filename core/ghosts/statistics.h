#pragma once

#include "core/common/budget.h"
#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

#include <optional>
#include <vector>

namespace triptych::ghosts {

/// The steps that each ghost would need with the house to itself. Nothing for a ghost that is walled off from
/// its goal, or whose turn came after the budget had expired.
std::vector<std::optional<int>> distancesAlone(const House& house, const Budget& budget = {});

/// The number of steps in which the ghost changes cell.
int movesOf(const Path& path);

/// The step after which the ghost moves no more.
int arrivalOf(const Path& path);

/// A plan's length without the steps at its end in which nobody moves.
int stepsUntilStill(const Plan& plan);

} // namespace triptych::ghosts
