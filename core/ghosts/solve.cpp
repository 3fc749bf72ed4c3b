#include "core/ghosts/solve.h"

#include "core/ghosts/search/bottlenecks.h"
#include "core/ghosts/search/few_ghosts.h"
#include "core/ghosts/search/memory_shares.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/rounds.h"
#include "core/ghosts/search/turn_taking.h"
#include "core/ghosts/search/untidy_solve.h"
#include "core/ghosts/wording.h"

#include <stdexcept>

namespace triptych::ghosts {
namespace {

void solveAsOneGroup(const Problem& problem, Ledger& ledger, const Budget& budget) {
    const std::vector<int> group = ledger.known().suspects.ghosts;
    GroupAnswer answer = solveFewGhosts(problem.maze, group, budget);

    Routes routes(answer.routes.size());
    for (std::size_t member = 0; member < routes.size(); ++member)
        routes[group[member]] = std::move(answer.routes[member]);
    ledger.record(Finding{std::move(answer.bound), std::move(routes)});
}

/// In the order in which their findings count, and with the slowest first.
Methods methodsFor(const Problem& problem, Routes sketch) {
    Methods methods;
    methods.push_back(makeTurnTaking(problem));
    if (problem.distances.hasTables()) {
        methods.push_back(makeBoundChaser(problem, std::move(sketch)));
        for (const auto make :
             {makeLacam, makeSatProver, makeSqueezer, makeGroupProver, makeReachabilityProver})
            methods.push_back(make(problem));
    }
    methods.push_back(makeTidier(problem));
    return methods;
}

void search(const Problem& problem, Ledger& ledger, const Budget& budget) {
    const auto goesOn = [&] { return !ledger.isSettled() && !budget.expired(); };
    if (!goesOn())
        return;
    Routes sketch;
    if (PriceMap::fits(problem, ledger.known().bound.steps)) {
        sketch = sketchPlan(problem, ledger.known().bound.steps, budget);
        if (isComplete(sketch))
            return ledger.record(Finding{.routes = std::move(sketch)});
    }
    if (goesOn() && areFewGhosts(problem.maze, problem.maze.ghostCount(), 3 * problem.searchBytes))
        return solveAsOneGroup(problem, ledger, budget);
    if (goesOn() && problem.distances.hasTables())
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

Outcome withoutSearch(const Fact& fact, std::optional<Limit> limit) {
    return {{limit ? Status::Unknown : Status::Optimal, 0, reasonFor(fact)}, fact, limit};
}

Outcome solveHouse(const House& house, const Budget& budget, const ProgressCallback& onProgress,
                   bool tidies) {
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
    const Problem problem{maze, distances, memory.searchBytes};
    Ledger ledger(house, problem, memory.mostSteps, onProgress);
    const int farthest = ledger.known().suspects.ghosts.front();
    ledger.record(Finding{{distances.alone(farthest), {farthest}}});
    search(problem, ledger, budget);
    if (!tidies && !ledger.known().draft.empty())
        ledger.record(ledger.check(ledger.known().draft, budget));
    return std::move(ledger).close(budget);
}

} // namespace

Outcome solveWithFacts(const House& house, const Budget& budget, const ProgressCallback& onProgress) {
    return solveHouse(house, budget, onProgress, true);
}

Solution solveUntidily(const House& house, const Budget& budget) {
    return solveHouse(house, budget, {}, false);
}

Solution solve(const House& house, const Budget& budget, const ProgressCallback& onProgress) {
    return solveWithFacts(house, budget, onProgress);
}

} // namespace triptych::ghosts
