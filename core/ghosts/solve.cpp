#include "core/ghosts/solve.h"

#include "core/ghosts/search/bottlenecks.h"
#include "core/ghosts/search/deadlocks.h"
#include "core/ghosts/search/few_ghosts.h"
#include "core/ghosts/search/memory_shares.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/rounds.h"
#include "core/ghosts/search/turn_taking.h"
#include "core/ghosts/wording.h"

#include <stdexcept>

namespace triptych::ghosts {
namespace {

void solveAsOneGroup(const Problem& problem, Ledger& ledger, const Budget& budget) {
    const std::vector<int> group = ledger.known().suspects.ghosts;
    GroupAnswer answer = solveFewGhosts(problem.maze, group, budget);
    ledger.record(Finding{std::move(answer.bound), routesByGhost(std::move(answer.routes), group)});
}

/// In the order in which their findings count, and with the slowest first.
Methods methodsFor(const Problem& problem, Routes sketch) {
    Methods methods;
    const auto add = [&](auto... make) { (methods.push_back(make(problem)), ...); };
    const bool hasTables = problem.distances.hasTables();
    if (problem.objective == Objective::Sum) {
        if (hasTables)
            add(makeSumMerger, makeSumProver, makeSumImprover, makeLacam, makeSorter);
        else
            add(makeTurnTaking, makeSumImprover, makeSorter);
        return methods;
    }
    add(makeTurnTaking);
    if (hasTables) {
        methods.push_back(makeBoundChaser(problem, std::move(sketch)));
        add(makeLacam, makeSatProver, makeSqueezer);
    }
    add(makeGroupProver, makeSorter, makeTidier);
    return methods;
}

void search(const Problem& problem, Ledger& ledger, const Budget& budget) {
    const auto goesOn = [&] { return !ledger.isSettled() && !budget.expired(); };
    if (!goesOn())
        return;
    Routes sketch;
    const bool isSteps = problem.objective == Objective::Steps;
    if (isSteps && PriceMap::fits(problem, ledger.known().bound.steps)) {
        sketch = sketchPlan(problem, ledger.known().bound.steps, budget);
        if (isComplete(sketch))
            return ledger.record(Finding{.routes = std::move(sketch)});
    }
    if (goesOn() && isSteps && areFewGhosts(problem.maze, problem.maze.ghostCount(), 3 * problem.searchBytes))
        return solveAsOneGroup(problem, ledger, budget);
    if (const auto deadlock = findDeadlock(problem.maze, problem.distances.farthestFirst(), budget))
        return ledger.record(Finding{{never, deadlock->ghosts}});
    if (goesOn() && isSteps)
        ledger.record(Finding{bottleneckBound(problem, budget)});
    if (!goesOn())
        return;

    // Rounds start short, so that easy houses end soon, and grow until waiting for the slowest costs little.
    constexpr Work firstEffort = 1'000'000;
    constexpr Work fullEffort = 100'000'000;
    Methods methods = methodsFor(problem, std::move(sketch));
    for (Work effort = firstEffort; goesOn() && playRound(methods, ledger, effort, budget);)
        effort = std::min(fullEffort, effort * 3 / 2);
}

} // namespace

Outcome solveWithFacts(const House& house, const Budget& budget, const Request& request) {
    const auto withoutSearch = [&](const Fact& fact, std::optional<Limit> limit) {
        return Outcome{
            {limit ? Status::Unknown : Status::Optimal, 0, reasonFor(fact)}, fact, limit, request.objective};
    };
    if (const auto fault = whyMalformed(house))
        throw std::invalid_argument(*fault);
    if (house.ghosts.empty())
        return withoutSearch(NobodyMoves{}, std::nullopt);
    const MemoryShares memory(house, budget.memoryBytes);
    if (!memory.suffices)
        return withoutSearch(HouseTooLarge{}, Limit::Memory);

    const Maze maze(house, budget);
    if (budget.expired())
        return withoutSearch(NothingProved{}, limitOf(budget));
    const GoalDistances distances(maze, memory.keepsTables, budget);
    const Problem problem{maze, distances, memory.searchBytes, request.objective};
    Ledger ledger(house, problem, memory.mostSteps, request);
    search(problem, ledger, budget);
    return std::move(ledger).close(budget);
}

Solution solve(const House& house, const Budget& budget, const ProgressCallback& onProgress) {
    return solveWithFacts(house, budget, {.onProgress = onProgress});
}

Solution solveForLeastSum(const House& house, const Budget& budget, const ProgressCallback& onProgress) {
    return solveWithFacts(house, budget, {Objective::Sum, onProgress});
}

} // namespace triptych::ghosts
