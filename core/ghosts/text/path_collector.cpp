#include "core/ghosts/text/path_collector.h"

#include "core/ghosts/plan_file.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {

void PathCollector::beginPath(const Blame& blame) {
    plan_.paths.emplace_back();
    keepWithinLimits(blame);
}

void PathCollector::arrive(Cell cell, int step, const Blame& blame) {
    steps_ = std::max(steps_, step);
    keepWithinLimits(blame);
    Path& path = plan_.paths.back();
    path.resize(step, path.empty() ? cell : Cell(path.back()));
    path.push_back(cell);
}

Plan PathCollector::finish() && {
    for (Path& path : plan_.paths)
        path.resize(steps_ + 1, Cell(path.back()));
    return std::move(plan_);
}

void PathCollector::keepWithinLimits(const Blame& blame) const {
    if (plan_.paths.size() > maxGhosts)
        throw blame(fmt::format("this agent is past the limit of {} ghosts", maxGhosts));
    if (steps_ > maxPlanSteps)
        throw blame(fmt::format("this path goes on past the limit of {} steps", maxPlanSteps));
    if (plan_.paths.size() * (steps_ + 1) > maxPlanCells)
        throw blame(fmt::format("the plan's ghosts times its steps are past the limit of {}", maxPlanCells));
}

} // namespace triptych::ghosts
