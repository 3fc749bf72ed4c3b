#include "core/ghosts/search/bound.h"

#include "core/ghosts/search/bottlenecks.h"

#include <algorithm>

namespace triptych::ghosts {

Fact factOf(const Bound& bound, const Problem& problem) {
    const Maze& maze = problem.maze;
    std::vector<int> ghosts = bound.ghosts;
    std::ranges::sort(ghosts);
    if (ghosts.empty())
        return maze.starts() == maze.goals() ? Fact(NobodyMoves{maze.ghostCount()}) : NothingProved{};
    if (ghosts.size() == 1)
        return bound.steps == never ? Fact(WalledOff{ghosts[0]}) : LoneGhost{ghosts[0], bound.steps};
    if (bound.bottleneck != none)
        return bottleneckAt(problem, bound.bottleneck, ghosts);
    return bound.steps == never ? Fact(Deadlock{ghosts}) : GroupBound{ghosts, bound.steps};
}

} // namespace triptych::ghosts
