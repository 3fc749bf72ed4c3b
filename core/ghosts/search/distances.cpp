#include "core/ghosts/search/distances.h"

#include "core/ghosts/search/ordering.h"

#include <optional>
#include <utility>

namespace triptych::ghosts {

std::vector<int> distancesFrom(const Maze& maze, Vertex source, const Budget& budget) {
    std::vector<int> distances(maze.vertexCount(), never);
    std::vector<Vertex> queue{source};
    queue.reserve(maze.vertexCount());
    distances[source] = 0;
    Meter meter(budget);
    for (std::size_t head = 0; head < queue.size() && !meter.runsOut(); ++head) {
        for (const Vertex next : maze.neighbours(queue[head])) {
            if (distances[next] == never) {
                distances[next] = distances[queue[head]] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

// A move either keeps the estimate of the whole way or adds 2 to it, so two stacks are all the queue needed.
int DistanceFinder::between(Vertex from, Vertex to, const Budget& budget) {
    ++search_;
    Meter meter(budget);
    std::vector<Vertex> current{from};
    std::vector<Vertex> detours;
    for (int estimate = maze_.straightDistance(from, to); !current.empty(); estimate += 2) {
        while (!current.empty()) {
            const Vertex vertex = current.back();
            current.pop_back();
            if (vertex == to)
                return estimate;
            if (meter.runsOut())
                return never;
            if (std::exchange(settledIn_[vertex], search_) == search_)
                continue;
            const int left = maze_.straightDistance(vertex, to);
            for (const Vertex next : maze_.neighbours(vertex))
                if (settledIn_[next] != search_)
                    (maze_.straightDistance(next, to) < left ? current : detours).push_back(next);
        }
        current.swap(detours);
    }
    return never;
}

GoalDistances::GoalDistances(const Maze& maze, bool keepsTables, const Budget& budget)
    : maze_(maze), alone_(maze.ghostCount(), 0) {
    std::optional<DistanceFinder> finder;
    if (!keepsTables)
        finder.emplace(maze);
    for (int ghost = 0; ghost < maze.ghostCount(); ++ghost) {
        const Vertex start = maze.starts()[ghost];
        const Vertex goal = maze.goals()[ghost];
        if (keepsTables)
            tables_.push_back(distancesFrom(maze, goal, budget));
        const int steps = keepsTables ? tables_.back()[start] : finder->between(start, goal, budget);
        if (budget.expired())
            break;
        alone_[ghost] = steps;
    }
}

std::vector<int> GoalDistances::farthestFirst() const {
    return highestFirst(maze_.allGhosts(), [&](int ghost) { return alone_[ghost]; });
}

} // namespace triptych::ghosts
