#pragma once

#include "core/common/grid.h"

#include <vector>

namespace triptych::ghosts {

/// A ghost's cell before the first step and after each step.
using Path = std::vector<Cell>;

/// A path for each ghost, in the house's order, all of one length.
struct Plan {
    std::vector<Path> paths;

    int steps() const { return paths.empty() ? 0 : static_cast<int>(paths.front().size()) - 1; }

    friend bool operator==(const Plan&, const Plan&) = default;
};

/// What makes one plan better than another.
enum class Objective {
    Steps, ///< Fewer steps until all ghosts are home together: the makespan.
    Sum,   ///< A smaller sum of costs.
};

/// A ghost's cost is the step at which it reaches the end of its path for the last time.
int sumOfCosts(const Plan& plan);

inline int costOf(const Plan& plan, Objective objective) {
    return objective == Objective::Sum ? sumOfCosts(plan) : plan.steps();
}

} // namespace triptych::ghosts
