#include "app/cli/command.h"
#include "app/cli/ghosts/experiment.h"
#include "app/cli/verbose_log.h"
#include "core/common/parallel.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/insight/report.h"
#include "core/ghosts/mistakes.h"
#include "core/ghosts/report.h"
#include "core/ghosts/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

namespace triptych::cli {
namespace {

/// What --why, --what-if and --catches add to a result.
struct Insight {
    std::string text;
    std::optional<Limit> limit;
};

Insight insightInto(const Arguments& arguments, const ghosts::House& house, const ghosts::Solution& solution,
                    const Budget& budget) {
    const bool asJson = arguments.has("--json");
    Insight insight{.limit = solution.limit};
    if (arguments.has("--why")) {
        const ghosts::Why why = ghosts::explain(house, solution, budget);
        insight.text += asJson ? ghosts::writeWhyJson(why) : ghosts::writeWhy(why);
        if (!insight.limit)
            insight.limit = why.ladder.limit;
        if (!insight.limit && why.onTime)
            insight.limit = why.onTime->limit;
    }
    if (arguments.has("--what-if")) {
        const ghosts::WhatIf whatIf = ghosts::exploreWhatIf(house, solution, budget);
        insight.text += asJson ? ghosts::writeWhatIfJson(house, whatIf) : ghosts::writeWhatIf(house, whatIf);
        if (!insight.limit && !whatIf.isComplete())
            insight.limit = budget.expired() ? limitOf(budget) : Limit::Memory;
    }
    if (arguments.has("--catches") && isProved(solution.status)) {
        const auto steps = hasSolution(solution.status) ? std::optional(solution.plan.steps()) : std::nullopt;
        std::vector<std::string> names;
        for (const ghosts::Mistake mistake : ghosts::allMistakes) {
            const auto isCaught = catches(house, steps, mistake, budget);
            if (isCaught != false)
                names.push_back(fmt::format("{}{}", nameOf(mistake), isCaught ? "" : "?"));
            if (!isCaught && !insight.limit)
                insight.limit = budget.expired() ? limitOf(budget) : Limit::Size;
        }
        insight.text +=
            names.empty() ? "Catches: nothing\n" : fmt::format("Catches: {}\n", fmt::join(names, ", "));
    }
    return insight;
}

std::string houseResult(const Arguments& arguments, const ghosts::House& house,
                        const ghosts::Solution& solution, const std::string& insight,
                        const std::vector<std::string>& notes) {
    if (arguments.has("--json"))
        return ghosts::writeJson(solution, insight, notes);
    const bool hasPlan = hasSolution(solution.status);
    if (arguments.has("--plan") && hasPlan)
        return ghosts::writePlan(solution.plan);
    std::string text = ghosts::writeAnswer(solution);
    if (arguments.has("--reason"))
        text += "Reason: " + solution.reason.sentence + '\n';
    text += insight;
    if (arguments.has("--maps") && hasPlan)
        text += ghosts::writePlanAsMaps(house, solution.plan);
    return text;
}

/// Prints each text as soon as all before it are there.
class OrderedPrinter {
public:
    explicit OrderedPrinter(Console& console) : console_(console) {}

    void print(std::size_t index, std::string text) {
        const std::scoped_lock lock(mutex_);
        waiting_[index] = std::move(text);
        for (; waiting_.contains(next_); ++next_)
            console_.print(waiting_.extract(next_).mapped());
    }

private:
    Console& console_;
    std::mutex mutex_;
    std::map<std::size_t, std::string> waiting_;
    std::size_t next_ = 0;
};

/// Such a house takes one thread and a few megabytes, so several can run side by side.
bool isContestSized(const Trial& trial) {
    const ghosts::House& house = trial.wholeHouse();
    return house.ghostCount() <= ghosts::maxContestGhosts &&
           std::max(house.size().width, house.size().height) <= ghosts::maxContestSide;
}

bool asksAboutSteps(const Arguments& arguments) {
    return arguments.has("--why") || arguments.has("--what-if") || arguments.has("--catches");
}

ghosts::Solution timedSolve(const ghosts::House& house, const Budget& budget, ghosts::Request request,
                            Timing& timing) {
    const auto began = Budget::Clock::now();
    request.onProgress = [&, show = std::move(request.onProgress)](const ghosts::Progress& progress) {
        if (progress.cost && !timing.firstPlan)
            timing.firstPlan = Budget::Clock::now() - began;
        show(progress);
    };
    ghosts::Solution solution = ghosts::solve(house, budget, request);
    timing.end = Budget::Clock::now() - began;
    if (hasSolution(solution.status) && !timing.firstPlan)
        timing.firstPlan = timing.end;
    return solution;
}

ExitCode solveHouses(const Arguments& arguments, Console& console) {
    const auto chosenObjective = objectiveFrom(arguments);
    if (chosenObjective == ghosts::Objective::Sum && asksAboutSteps(arguments))
        throw Failure::usage(
            "--why, --what-if and --catches are about the steps, so they do not go with --objective sum");
    const Budget budget = arguments.budget();
    const Budget::Seconds timeLimit = arguments.timeLimit();
    const std::vector<Trial> trials = trialsFrom(arguments, console);
    const ghosts::Objective objective =
        chosenObjective.value_or(trials.front().source->given.saved.objective);
    const bool isSum = objective == ghosts::Objective::Sum;
    if (isSum && asksAboutSteps(arguments))
        throw Failure::usage(
            "the document asks for the sum of costs, but --why, --what-if and --catches are about the "
            "steps; add --objective steps");
    if (arguments.has("--plan") && trials.size() > 1)
        throw Failure::usage(fmt::format("--plan takes one house, and the {} has {}",
                                         arguments.has("--scen") ? "experiment" : "file", trials.size()));
    const bool asCsv = arguments.has("--csv");
    if (asCsv)
        console.print(csvHeader);

    OrderedPrinter printer(console);
    std::atomic<bool> allProved = true;
    const bool isVerbose = arguments.has("--verbose");
    // What-if spreads the cells of one house over the threads, a solve for the sum its methods, and neither
    // logs nor timings must mix.
    const unsigned threads = std::ranges::all_of(trials, isContestSized) && !asCsv &&
                                     !arguments.has("--scen") && !arguments.has("--what-if") && !isSum &&
                                     !isVerbose
                                 ? threadCount(budget)
                                 : 1;
    parallelFor(trials.size(), threads, [&](std::size_t index) {
        const Trial& trial = trials[index];
        const GivenHouses& given = trial.source->given;
        const ghosts::House house = trial.house();
        const std::string whyUnknown = given.whyUnknown(trial.index);
        ghosts::Solution solution{.objective = objective, .reason = {whyUnknown}};
        Insight insight;
        Timing timing;
        if (whyUnknown.empty()) {
            if (isVerbose && trials.size() > 1)
                console.tell(trial.name() + ':');
            Budget own = budget.within(timeLimit);
            VerboseLog log(arguments, console, own);
            solution = timedSolve(house, own, given.requestFor(trial.index, objective, console, trial.name()),
                                  timing);
            insight = insightInto(arguments, house, solution, own);
            log.tellCosts();
        } else {
            allProved = false;
            console.tell(whyUnknown);
        }
        if (insight.limit) {
            allProved = false;
            const char* part = solution.limit ? ": " : " is proved, but not all that was asked about it: ";
            console.tell(trial.name() + part + endingOf(*insight.limit));
        }
        if (solution.isUntidied)
            console.tell(fmt::format("{}: {}", trial.name(), ghosts::untidiedSentence));
        if (arguments.has("--plan") && solution.status == Status::Feasible)
            console.tell(
                fmt::format(fmt::runtime(isSum ? "Status: feasible; no plan has a sum of costs below {}"
                                               : "Status: feasible; no plan has fewer than {} steps"),
                            solution.lowerBound));
        if (trial.isOfScenario() && arguments.has("--json"))
            insight.text += jsonMembers(trial, solution, timing);
        std::string text = asCsv ? csvRow(trial, solution, timing)
                                 : houseResult(arguments, house, solution, insight.text, given.notes);
        if (arguments.has("--maps") && index + 1 < trials.size())
            text += '\n';
        printer.print(index, std::move(text));
    });
    return allProved ? ExitCode::Proved : ExitCode::LimitReached;
}

} // namespace

Command ghostsCommand() {
    return {
        "ghosts", "Find the fewest steps that bring all ghosts to their goals",
        withHouseOptions(
            {{"--json", "", "Print each result, with its plan, as a line of JSON", {"--maps", "--reason"}},
             {"--csv",
              "",
              "Print a row for each solve as it ends, with its times",
              {"--json", "--reason", "--why", "--what-if", "--catches", "--maps", "--plan"}},
             {"--reason", "", "Say under each answer why no plan is shorter"},
             {"--why", "", "Show which ghosts cannot make it in one step fewer, and where they fail"},
             {"--what-if", "", "Show how the answer changes when any one cell is toggled"},
             {"--catches", "", "Name the typical mistakes that change each answer", {"--json", "--plan"}},
             {"--maps", "", "Draw the plan under each answer, one map a step"},
             {"--plan",
              "",
              "Print the plan alone, as MAPF visualisers read it",
              {"--json", "--maps", "--reason", "--why", "--what-if"}}},
            {{"--scen",
              "FILE...",
              "MovingAI scenarios; without --map, each is on the map that it names, in its folder",
              {"FILE"}},
             {"--agents",
              "COUNTS",
              "Solve each scenario's first agents: 50, 50,100 or 100..1000:100 (default: all)",
              {},
              {"--scen"}}}),
        solveHouses};
}

} // namespace triptych::cli
