#include "core/ghosts/text/path_collector.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::ghosts {

void PathCollector::beginPath(const Blame& blame, int line, std::string name) {
    terms_.names.push_back(name.empty() ? std::to_string(pathCount()) : std::move(name));
    if (line > 0)
        terms_.lineOfAgent.push_back(line);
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

PlanFile PathCollector::finish(PlanFile::Ambiguity ambiguity) && {
    PlanFile file;
    for (Path& path : plan_.paths) {
        file.ends.push_back(static_cast<int>(path.size()) - 1);
        path.resize(steps_ + 1, Cell(path.back()));
    }
    file.plan = std::move(plan_);
    file.line = terms_.lineOfAgent.empty() ? 1 : terms_.lineOfAgent.front();
    file.terms = std::move(terms_);
    file.terms.isRowFirst = ambiguity == PlanFile::Ambiguity::Axes;
    file.ambiguity = ambiguity;
    return file;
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
