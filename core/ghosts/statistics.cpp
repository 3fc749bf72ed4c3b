#include "core/ghosts/statistics.h"

#include "core/ghosts/search/graph/distances.h"
#include "core/ghosts/search/graph/route.h"

#include <algorithm>

namespace triptych::ghosts {

std::vector<std::optional<int>> distancesAlone(const House& house, const Budget& budget) {
    const Maze maze(house, budget);
    DistanceFinder finder(maze);
    std::vector<std::optional<int>> distances(house.ghosts.size());
    for (int ghost = 0; ghost < house.ghostCount() && !budget.expired(); ++ghost)
        if (const int steps = finder.between(maze.starts()[ghost], maze.goals()[ghost], budget);
            steps != never)
            distances[ghost] = steps;
    return distances;
}

int movesOf(const Path& path) {
    return countMoves(path);
}

int arrivalOf(const Path& path) {
    return lastMove(path);
}

int sumOfCosts(const Plan& plan) {
    int sum = 0;
    for (const Path& path : plan.paths)
        sum += arrivalOf(path);
    return sum;
}

int stepsUntilStill(const Plan& plan) {
    int steps = 0;
    for (const Path& path : plan.paths)
        steps = std::max(steps, arrivalOf(path));
    return steps;
}

} // namespace triptych::ghosts
