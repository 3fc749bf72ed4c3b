#include "app/cli/check.h"

#include "app/cli/ghosts/commands.h"
#include "app/cli/ghosts/houses.h"
#include "app/cli/verbose_log.h"
#include "core/ghosts/comparison.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"
#include "core/ghosts/report.h"
#include "core/ghosts/statistics.h"

namespace triptych::cli {
namespace {

ExitCode checkPlan(const Arguments& arguments, Console& console) {
    const auto name = arguments.text("ANSWER");

    Budget budget = arguments.budget();
    const Budget::Seconds timeLimit = arguments.timeLimit();
    const auto chosenObjective = objectiveFrom(arguments);
    std::vector<std::string> readings;
    if (const auto reading = arguments.choice("--read-as", ghosts::readingsOfPlans))
        readings.emplace_back(ghosts::readingsOfPlans[*reading]);

    ghosts::PlanFile file = console.read(*name, ghosts::readPlanFile);
    const bool turns = file.turns;
    const GivenHouses given = housesFrom(arguments, console, file.ghostCount());
    const ghosts::Objective objective = chosenObjective.value_or(given.saved.objective);
    const auto count = static_cast<int>(given.saved.houses.size());
    const auto number = arguments.integer("--house", 1, count);
    if (!number && count > 1)
        throw Failure::usage("the file has " + std::to_string(count) + " houses; choose one with --house");
    const std::size_t index = number.value_or(1) - 1;
    if (const std::string why = given.whyUnknown(index); !why.empty())
        throw Failure(ExitCode::BadInput, why);
    ghosts::House house = *given.saved.houses[index].house;
    const auto [fitted, doubts] =
        Console::blaming(*name, [&] { return ghosts::fitPlan(std::move(file), house, readings); });
    console.tellDoubts(*name, doubts);
    house.ghosts = fitted.ghosts;

    if (const auto faults = ghosts::findFaults(house, fitted.plan); !faults.empty()) {
        console.print(ghosts::writeFaults(faults));
        return ExitCode::CheckFailed;
    }
    VerboseLog log(arguments, console, budget);
    const auto alone = ghosts::distancesAlone(house, budget.within(timeLimit));
    const auto best =
        ghosts::solve(house, budget.within(timeLimit), given.requestFor(index, objective, console));
    log.tellCosts();
    const ghosts::Comparison comparison = ghosts::compare(fitted.plan, alone, {&best}, turns);
    console.print(ghosts::writeComparison(comparison));
    if (!best.limit || comparison.by(objective).lowest == comparison.by(objective).ofPlan)
        return ExitCode::Proved;
    console.tell(endingOf(*best.limit));
    return ExitCode::LimitReached;
}

Confidence confidenceInPlan(std::string_view bytes) {
    return ghosts::kindOfText(bytes) == ghosts::TextKind::Plan ? Confidence::Certain : Confidence::None;
}

ExitCode checkPlanOrClaims(const Arguments& arguments, Console& console) {
    const std::string name = arguments.words("ANSWER").front();
    if (name == "-" && !arguments.has("FILE") && !arguments.has("--map"))
        throw Failure::usage("the answer and the house cannot both come from standard input");
    const bool hasClaims = console.peek(name, [](std::string_view bytes) {
        return ghosts::confidenceInClaims(bytes) > confidenceInPlan(bytes);
    });
    return hasClaims ? checkClaims(arguments, console) : checkPlan(arguments, console);
}

} // namespace

Checker ghostsChecker() {
    return {"ghosts",
            "a plan or numbers of steps",
            "houses",
            withHouseOptions({{"--house", "N", "Which house of FILE, counted from 1"}}),
            [](std::string_view bytes) {
                return std::max(confidenceInPlan(bytes), ghosts::confidenceInClaims(bytes));
            },
            ghosts::confidenceIn,
            checkPlanOrClaims};
}

} // namespace triptych::cli
