#include "core/ghosts/comparison.h"

#include "core/common/text.h"
#include "core/ghosts/statistics.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {
namespace {

std::string standingOf(Comparison::Measure measure, const Comparison& rules) {
    if (measure.ofPlan == measure.lowest)
        return ", which is optimal";
    if (measure.lowest == measure.highest)
        return fmt::format(", {} more than the optimum of {}", measure.ofPlan - measure.lowest,
                           measure.lowest);
    const char* under = rules.vanishes ? (rules.turns ? "with turns and vanishing " : "with vanishing ")
                                       : (rules.turns ? "with turns " : "");
    return fmt::format("; the optimum {}lies in {}..{}", under, measure.lowest, measure.highest);
}

} // namespace

Comparison compare(const OpenedPlan& opened, std::span<const std::optional<int>> alone,
                   std::initializer_list<const Solution*> solves) {
    const Plan& plan = opened.plan;
    int longest = 0;
    int total = 0;
    for (const std::optional<int> distance : alone) {
        longest = std::max(longest, distance.value_or(0));
        total += distance.value_or(0);
    }
    Comparison::Measure steps{stepsUntilStill(plan), longest, stepsUntilStill(plan)};
    Comparison::Measure sum{sumOfCosts(plan), 0, sumOfCosts(plan)};
    for (const Solution* solve : solves) {
        if (!solve || opened.vanishes)
            continue;
        int& lowest = (solve->objective == Objective::Sum ? sum : steps).lowest;
        lowest = std::max(lowest, solve->lowerBound);
        if (hasSolution(solve->status) && !opened.turns()) {
            steps.highest = std::min(steps.highest, stepsUntilStill(solve->plan));
            sum.highest = std::min(sum.highest, sumOfCosts(solve->plan));
        }
    }
    // The last ghost home costs the plan's steps, and each of the others at least its own way.
    sum.lowest = std::max(sum.lowest, steps.lowest + total - longest);
    return {steps, sum, opened.turns(), opened.vanishes};
}

std::string writeComparison(const Comparison& comparison) {
    return fmt::format("The plan is legal and takes {}{}.\nIts sum of costs is {}{}.\n",
                       counted(comparison.steps.ofPlan, "step"), standingOf(comparison.steps, comparison),
                       comparison.sum.ofPlan, standingOf(comparison.sum, comparison));
}

} // namespace triptych::ghosts
