#include "core/ghosts/search/bound.h"

#include "core/ghosts/search/provers/bottlenecks.h"
#include "core/ghosts/search/provers/deadlocks.h"

#include <algorithm>
#include <stdexcept>

namespace triptych::ghosts {

Bound boundByDistances(const Problem& problem) {
    const int farthest = problem.distances.farthestFirst().front();
    const int steps = problem.distances.alone(farthest);
    return problem.objective == Objective::Sum && steps != never ? Bound{problem.distances.sumAlone()}
                                                                 : Bound{steps, {farthest}};
}

std::string describe(const Bound& bound) {
    return bound.cost == never ? "there is no plan" : "lower bound " + std::to_string(bound.cost);
}

Fact factOf(const Bound& bound, const Problem& problem) {
    const Maze& maze = problem.maze;
    std::vector<int> ghosts = bound.ghosts;
    std::ranges::sort(ghosts);
    if (maze.starts() == maze.goals())
        return NobodyMoves{maze.ghostCount()};
    if (bound.cost == never && ghosts.size() == 1)
        return WalledOff{ghosts[0]};
    if (bound.cost == never) {
        if (std::optional<Deadlock> deadlock = findDeadlock(maze, ghosts, {}))
            return *std::move(deadlock);
        throw std::logic_error("the solver's search contradicts the shape of the house");
    }
    if (bound.cost == 0)
        return NothingProved{};
    if (problem.objective == Objective::Sum)
        return SumBound{ghosts, problem.distances.sumAlone(), bound.cost};
    if (ghosts.size() == 1)
        return LoneGhost{ghosts[0], bound.cost};
    if (!bound.bottleneck.empty())
        return bottleneckAt(maze, bound.bottleneck, ghosts);
    return GroupBound{ghosts, bound.cost};
}

} // namespace triptych::ghosts
