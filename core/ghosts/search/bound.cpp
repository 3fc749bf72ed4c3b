#include "core/ghosts/search/bound.h"

#include "core/ghosts/search/bottlenecks.h"
#include "core/ghosts/search/deadlocks.h"

#include <algorithm>
#include <stdexcept>

namespace triptych::ghosts {

Fact factOf(const Bound& bound, const Problem& problem) {
    const Maze& maze = problem.maze;
    std::vector<int> ghosts = bound.ghosts;
    std::ranges::sort(ghosts);
    if (maze.starts() == maze.goals())
        return NobodyMoves{maze.ghostCount()};
    if (bound.steps == never && ghosts.size() == 1)
        return WalledOff{ghosts[0]};
    if (bound.steps == never) {
        if (std::optional<Deadlock> deadlock = findDeadlock(maze, ghosts, {}))
            return *std::move(deadlock);
        throw std::logic_error("the solver's search contradicts the shape of the house");
    }
    if (bound.steps == 0)
        return NothingProved{};
    if (problem.objective == Objective::Sum)
        return SumBound{ghosts, problem.distances.sumAlone(), bound.steps};
    if (ghosts.size() == 1)
        return LoneGhost{ghosts[0], bound.steps};
    if (!bound.bottleneck.empty())
        return bottleneckAt(maze, bound.bottleneck, ghosts);
    return GroupBound{ghosts, bound.steps};
}

} // namespace triptych::ghosts
