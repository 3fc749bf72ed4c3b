#pragma once

#include "core/ghosts/opened_plan.h"
#include "core/ghosts/solve.h"

#include <optional>
#include <span>
#include <string>

namespace triptych::ghosts {

/// Somebody's legal plan, beside what is known of the best ones.
struct Comparison {
    struct Measure {
        int ofPlan = 0;
        /// Where the optimum lies.
        int lowest = 0;
        int highest = 0;

        friend bool operator==(Measure, Measure) = default;
    };

    Measure steps;
    Measure sum;
    /// The optimum is that of plans under the same rules.
    bool turns = false;
    bool vanishes = false;

    const Measure& by(Objective objective) const { return objective == Objective::Sum ? sum : steps; }
};

/// `alone` is as from distancesAlone(), and `solves` are of the same house for either objective. Both may be
/// empty, and a solve may be null. If the plan's ghosts turn, the solves give only lower bounds, and if they
/// vanish, none.
Comparison compare(const OpenedPlan& opened, std::span<const std::optional<int>> alone,
                   std::initializer_list<const Solution*> solves);

/// A line on the steps, and one on the sum of costs.
std::string writeComparison(const Comparison& comparison);

} // namespace triptych::ghosts
