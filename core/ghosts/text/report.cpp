#include "core/ghosts/report.h"

#include "core/common/json_line.h"
#include "core/common/text.h"
#include "core/ghosts/text/drawing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>

namespace triptych::ghosts {
namespace {

std::string stepOn(Drawing drawing, const Plan& plan, int step) {
    for (int ghost = 0; ghost < std::ssize(plan.paths); ++ghost)
        drawing.putGhost(plan.paths[ghost].at(step), ghost);
    return fmt::format("{}Step {}:\n{}", step > 0 ? "\n" : "", step, drawing.text());
}

} // namespace

std::string writeAnswer(const Solution& solution) {
    const int cost = solution.cost();
    switch (solution.status) {
    case Status::Optimal: return fmt::format("{}\n", cost);
    case Status::Feasible: return fmt::format("{}..{}\n", solution.lowerBound, cost);
    case Status::Impossible: return "impossible\n";
    case Status::Unknown: break;
    }
    return fmt::format("{}..\n", solution.lowerBound);
}

// Written directly, since a tree of JSON values would take ten times the plan's memory.
std::string writeJson(const Solution& solution, const std::string& moreMembers,
                      const std::vector<std::string>& notes) {
    const auto numberIf = [](bool known, int number) { return known ? std::to_string(number) : "null"; };
    std::string json = fmt::format(
        R"({{"status":"{}","steps":{},"lower_bound":{},"reason":{},"reason_ghosts":[{}],"paths":[)",
        nameOf(solution.status), numberIf(hasSolution(solution.status), solution.plan.steps()),
        numberIf(solution.status != Status::Impossible, solution.lowerBound),
        inJson(solution.reason.sentence), fmt::join(solution.reason.ghosts, ","));
    for (const Path& path : solution.plan.paths) {
        json += json.back() == '[' ? "[" : ",[";
        for (const Cell cell : path)
            fmt::format_to(std::back_inserter(json), "{}[{},{}]", json.back() == '[' ? "" : ",", cell.x,
                           cell.y);
        json += ']';
    }
    json += ']';
    if (hasSolution(solution.status))
        json += fmt::format(R"(,"sum_of_costs":{})", sumOfCosts(solution.plan));
    if (solution.isUntidied)
        json += R"(,"tidy":false)";
    json += moreMembers;
    if (!notes.empty())
        json += R"(,"notes":)" + inJson(notes);
    json += "}\n";
    return json;
}

std::string writeJsonString(const std::string& text) {
    return inJson(text);
}

std::string writePlanAsMaps(const House& house, const Plan& plan) {
    const Drawing background = Drawing::ofWallsAndGoals(house);
    std::string text;
    for (int step = 0; step <= plan.steps(); ++step)
        text += stepOn(background, plan, step);
    return text;
}

std::string writeStepAsMap(const House& house, const Plan& plan, int step) {
    return stepOn(Drawing::ofWallsAndGoals(house), plan, step);
}

} // namespace triptych::ghosts
