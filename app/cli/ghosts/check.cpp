#include "app/cli/ghosts/commands.h"
#include "app/cli/ghosts/houses.h"
#include "core/ghosts/facts.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/report.h"
#include "core/ghosts/statistics.h"

namespace triptych::cli {
namespace {

ExitCode checkPlan(const Arguments& arguments, Console& console) {
    const auto planFile = arguments.text("PLAN");
    if (!planFile)
        throw Failure::usage("check needs a PLAN; see --help");
    if (*planFile == "-" && arguments.text("FILE").value_or("-") == "-" && !arguments.has("--map"))
        throw Failure::usage("the plan and the house cannot both come from standard input");
    const Budget budget = arguments.budget();
    const Budget::Seconds timeLimit = arguments.timeLimit();
    const ghosts::Plan plan = console.read(*planFile, ghosts::readPlan);
    const auto houses = housesFrom(arguments, console, static_cast<int>(plan.paths.size()));
    const auto number = arguments.integer("--house", 1, static_cast<int>(houses.size()));
    if (!number && houses.size() > 1)
        throw Failure::usage("the file has " + std::to_string(houses.size()) +
                             " houses; choose one with --house");
    const ghosts::House& house = houses[number.value_or(1) - 1];

    if (const auto faults = ghosts::findFaults(house, plan); !faults.empty()) {
        console.print(ghosts::writeFaults(faults));
        return ExitCode::CheckFailed;
    }
    const int steps = ghosts::stepsUntilStill(plan);
    const auto best =
        ghosts::solveWithFacts(house, budget.within(timeLimit), {.onProgress = houseProgress(console, number.value_or(1))});
    console.print(ghosts::writeComparison(steps, best));
    if (!best.limit || best.lowerBound == steps)
        return ExitCode::Proved;
    console.tell(endingOf(*best.limit));
    return ExitCode::LimitReached;
}

} // namespace

Command checkPlanCommand() {
    return {"check", "List the faults of a plan for a house, or compare its length with the optimum",
            withHouseOptions({{"PLAN", "", "A plan as MAPF visualisers read it"},
                              {"--house", "N", "Which house of FILE, counted from 1"}}),
            checkPlan};
}

} // namespace triptych::cli
