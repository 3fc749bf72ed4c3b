#include "core/ghosts/opened_plan.h"

#include "core/ghosts/statistics.h"
#include "core/ghosts/wording.h"

#include <algorithm>

namespace triptych::ghosts {

std::string PlanTerms::labelOf(int ghost) const {
    return ghost < std::ssize(names) ? names[ghost] : ghostName(ghost);
}

std::string PlanTerms::nameOf(const std::vector<int>& ghosts) const {
    if (names.empty())
        return ghostNames(ghosts);
    return (ghosts.size() == 1 ? "agent " : "agents ") +
           listInWords(ghosts, [this](int ghost) { return labelOf(ghost); });
}

std::string PlanTerms::nameOf(Cell cell) const {
    return cellName(isRowFirst ? Cell{cell.y, cell.x} : cell);
}

std::string PlanTerms::placeOf(int step, const std::vector<int>& ghosts) const {
    std::vector<int> lines;
    // Where the file is nothing but its steps, the step says it all.
    if (step < std::ssize(lineOfStep) && lineOfStep[step] != step + 1)
        lines.push_back(lineOfStep[step]);
    for (const int ghost : ghosts)
        if (ghost < std::ssize(lineOfAgent) && (lines.empty() || lines.back() != lineOfAgent[ghost]))
            lines.push_back(lineOfAgent[ghost]);
    std::string place = "Step " + std::to_string(step);
    if (!lines.empty())
        place += (lines.size() == 1 ? ", line " : ", lines ") +
                 listInWords(lines, [](int line) { return std::to_string(line); });
    return place;
}

char headingOf(Cell way) {
    return headingMarks[std::ranges::find(sides, way) - sides.begin()];
}

std::vector<int> OpenedPlan::lastStepsIn(const House& house) const {
    std::vector<int> lastSteps(plan.paths.size(), plan.steps());
    for (int ghost = 0; vanishes && ghost < ghostCount(); ++ghost)
        if (const Path& path = plan.paths[ghost]; path.back() == house.ghosts[ghost].goal)
            lastSteps[ghost] = ends.empty() ? arrivalOf(path) : ends[ghost];
    return lastSteps;
}

} // namespace triptych::ghosts
