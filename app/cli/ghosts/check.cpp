#include "app/cli/check.h"

#include "app/cli/ghosts/check_claims.h"
#include "app/cli/ghosts/houses.h"
#include "app/cli/verbose_log.h"
#include "core/common/text.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"
#include "core/ghosts/plan_marking.h"
#include "core/ghosts/statistics.h"

#include <fmt/format.h>

#include <algorithm>

namespace triptych::cli {
namespace {

/// The house that a plan is held against, and what to solve it with.
struct PlannedHouse {
    ghosts::House house;
    ghosts::Request request;
    std::vector<std::string> notes;
};

PlannedHouse houseForPlan(const Arguments& arguments, Console& console, int plannedAgents) {
    const auto objective = objectiveFrom(arguments);
    const GivenHouses given = housesFrom(arguments, console, plannedAgents);
    const auto count = static_cast<int>(given.saved.houses.size());
    const auto number = arguments.integer("--house", 1, count);
    if (!number && count > 1)
        throw Failure::usage("the file has " + std::to_string(count) + " houses; choose one with --house");
    const std::size_t index = number.value_or(1) - 1;
    if (const std::string why = given.whyUnknown(index); !why.empty())
        throw Failure(ExitCode::BadInput, why);
    return {*given.saved.houses[index].house,
            given.requestFor(index, objective.value_or(given.saved.objective), console), given.notes};
}

ExitCode compareWithBest(const ghosts::OpenedPlan& opened, const PlannedHouse& planned,
                         const Arguments& arguments, Console& console) {
    Budget budget = arguments.budget();
    const Budget::Seconds timeLimit = arguments.timeLimit();
    const ghosts::Objective objective = planned.request.objective;
    const VerboseLog log(arguments, console, budget);
    const auto alone = ghosts::distancesAlone(planned.house, budget.within(timeLimit));
    // Our optimum says nothing of ghosts that vanish.
    const ghosts::Solution best = opened.vanishes
                                      ? ghosts::Solution()
                                      : solve(planned.house, budget.within(timeLimit), planned.request);
    log.tellCosts();
    const ghosts::Comparison comparison = compare(opened, alone, {&best});
    console.print(arguments.has("--json")
                      ? writeJson(comparison, objective, delaysIn(opened.plan, alone), planned.notes)
                      : writeComparison(comparison));
    if (opened.vanishes || !best.limit || markOf(comparison, objective) == Mark::Best)
        return ExitCode::Proved;
    console.tell(endingOf(*best.limit));
    return ExitCode::LimitReached;
}

ExitCode checkPlan(ghosts::PlanFile file, PlannedHouse planned, const Arguments& arguments,
                   Console& console) {
    const std::string name = arguments.words("ANSWER").front();
    std::vector<std::string> readings;
    if (const auto reading = arguments.choice("--read-as", ghosts::readingsOfPlans))
        readings.emplace_back(ghosts::readingsOfPlans[*reading]);
    file.vanishes = arguments.has("--vanish");
    const auto [fitted, doubts] =
        Console::blaming(name, [&] { return ghosts::fitPlan(std::move(file), planned.house, readings); });
    std::ranges::move(console.tellDoubts(name, doubts), std::back_inserter(planned.notes));
    planned.house.ghosts = fitted.ghosts;

    const ghosts::PlanInspection inspection = inspectPlan(planned.house, fitted);
    if (inspection.faults.empty())
        return compareWithBest(fitted, planned, arguments, console);
    console.print(arguments.has("--json") ? writeJson(fitted, inspection, planned.notes)
                                          : writeFaults(inspection));
    if (inspection.isLegalIfVanishing)
        console.tell("To check it by that rule, add --vanish.");
    return ExitCode::CheckFailed;
}

ExitCode checkPlans(const Arguments& arguments, Console& console) {
    const std::string name = arguments.words("ANSWER").front();
    std::vector<ghosts::PlanFile> files = console.read(name, ghosts::readPlanFiles);
    const int most = std::ranges::max_element(files, {}, &ghosts::PlanFile::ghostCount)->ghostCount();
    const PlannedHouse whole = houseForPlan(arguments, console, most);
    const bool takesFirstAgents = arguments.has("--scen") && !arguments.has("--agents");
    if (!takesFirstAgents)
        console.tellDoubts(name, keepPlansFor(whole.house.ghostCount(), files));

    const bool hasHeadings = files.size() > 1 && !arguments.has("--json");
    ExitCode worst = ExitCode::Proved;
    for (ghosts::PlanFile& file : files) {
        PlannedHouse planned = whole;
        if (takesFirstAgents)
            planned.house.ghosts.resize(file.ghostCount());
        if (hasHeadings)
            console.print(fmt::format("Line {}, {}:\n", file.line, counted(file.ghostCount(), "agent")));
        worst = std::max(worst, checkPlan(std::move(file), std::move(planned), arguments, console));
    }
    return worst;
}

Confidence confidenceInPlan(std::string_view bytes) {
    return ghosts::kindOfText(bytes) == ghosts::TextKind::Plan ? ghosts::confidenceIn(bytes)
                                                               : Confidence::None;
}

ExitCode checkPlanOrClaims(const Arguments& arguments, Console& console) {
    const std::string name = arguments.words("ANSWER").front();
    if (name == "-" && !arguments.has("FILE") && !arguments.has("--map"))
        throw Failure::usage("the answer and the house cannot both come from standard input");
    const bool hasClaims = console.peek(name, [](std::string_view bytes) {
        return ghosts::confidenceInClaims(bytes) > confidenceInPlan(bytes);
    });
    if (hasClaims && arguments.has("--vanish"))
        throw Failure::usage("--vanish is for a plan, not for numbers of steps");
    return hasClaims ? checkClaims(arguments, console) : checkPlans(arguments, console);
}

} // namespace

Checker ghostsChecker() {
    return {
        "ghosts",
        "a plan or numbers of steps",
        "houses",
        withHouseOptions({{"--house", "N", "Which house of FILE, counted from 1"},
                          {"--vanish", "", "Let each agent of a plan vanish once its path ends on its goal"}},
                         {{"--scen", "FILE", "A MovingAI scenario for that map", {}, {"--map"}},
                          {"--agents", "N", "Take only the scenario's first N agents", {}, {"--scen"}}}),
        [](std::string_view bytes) {
            return std::max(confidenceInPlan(bytes), ghosts::confidenceInClaims(bytes));
        },
        ghosts::confidenceIn,
        checkPlanOrClaims};
}

} // namespace triptych::cli
