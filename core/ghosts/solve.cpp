#include "core/ghosts/solve.h"

#include "core/ghosts/search/bottlenecks.h"
#include "core/ghosts/search/few_ghosts.h"
#include "core/ghosts/search/rounds.h"

#include <stdexcept>

namespace triptych::ghosts {
namespace {

/// How a solve's memory is divided.
struct MemoryShares {
    /// The maze, and the arrays by cell that routers and checkers keep.
    static constexpr std::size_t bytesPerCell = 56;
    /// The best plan and its successor, each as paths, as routes and in a timetable.
    static constexpr std::size_t bytesPerGhostStep = 32;

    MemoryShares(const House& house, std::size_t bytes) {
        const std::size_t fixed = bytesPerCell * house.size().area();
        fits = fixed < bytes;
        const std::size_t rest = fits ? bytes - fixed : 0;
        tableBytes = rest / 4;
        searchBytes = rest / 6;
        // Without tables only one search runs, which leaves most of the memory to the plan.
        const bool tablesFit = sizeof(int) * house.size().area() * house.ghosts.size() <= tableBytes;
        const std::size_t planBytes = tablesFit ? rest / 4 : rest - searchBytes;
        mostSteps = static_cast<int>(
            std::min<std::size_t>(never, planBytes / bytesPerGhostStep / house.ghosts.size()));
    }

    bool fits = false;
    std::size_t tableBytes = 0;
    std::size_t searchBytes = 0;
    int mostSteps = 0;
};

void solveAsOneGroup(const Problem& problem, Ledger& ledger, const Budget& budget) {
    const std::vector<int> group = ledger.known().suspects;
    GroupAnswer answer = solveFewGhosts(problem.maze, group, budget);
    ledger.record(std::move(answer.bound));
    Routes routes(answer.routes.size());
    for (std::size_t member = 0; member < routes.size(); ++member)
        routes[group[member]] = std::move(answer.routes[member]);
    ledger.record(ledger.prepare(std::move(routes), budget));
}

void addMethodsWithTables(Methods& methods, const Problem& problem) {
    for (const auto make :
         {makeBoundChaser, makeLacam, makeSatProver, makeSqueezer, makeGroupProver, makeReachabilityProver})
        methods.push_back(make(problem));
}

/// Rounds start short, so that easy houses end soon, and grow until waiting for the slowest method costs
/// little.
void search(const Problem& problem, Ledger& ledger, int mostSteps, const Budget& budget) {
    constexpr Effort firstEffort = 1'000'000;
    constexpr Effort fullEffort = 150'000'000;
    const auto goesOn = [&] {
        return !ledger.isSettled() && ledger.known().bound.steps <= mostSteps && !budget.expired();
    };
    if (!goesOn())
        return;
    Methods methods;
    methods.push_back(makeTurnTaking(problem));
    playRound(methods, ledger, firstEffort, budget);
    if (goesOn() && areFewGhosts(problem.maze, problem.maze.ghostCount(), 3 * problem.searchBytes))
        return solveAsOneGroup(problem, ledger, budget);
    if (goesOn() && problem.distances.hasTables()) {
        ledger.record(bottleneckBound(problem, budget));
        addMethodsWithTables(methods, problem);
    }
    for (Effort effort = firstEffort; goesOn() && playRound(methods, ledger, effort, budget);)
        effort = std::min(fullEffort, effort * 3 / 2);
}

} // namespace

Solution solve(const House& house, const Budget& budget, const ProgressCallback& onProgress) {
    if (const auto fault = whyMalformed(house))
        throw std::invalid_argument(*fault);
    if (house.ghosts.empty())
        return {Status::Optimal, 0, {"The house has no ghosts."}};
    const MemoryShares memory(house, budget.memoryBytes);
    if (!memory.fits)
        return {Status::Unknown, 0, {"The house is too large for the memory limit."}};

    const Maze maze(house);
    const GoalDistances distances(maze, memory.tableBytes, budget);
    const Problem problem{maze, distances, memory.searchBytes};
    Ledger ledger(house, problem, memory.mostSteps, onProgress);
    const int farthest = ledger.known().suspects.front();
    ledger.record(Bound{distances.alone(farthest), {farthest}});
    search(problem, ledger, memory.mostSteps, budget);
    return std::move(ledger).close();
}

} // namespace triptych::ghosts
