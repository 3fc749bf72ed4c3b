#pragma once

#include "core/common/meter.h"
#include "core/ghosts/search/maze.h"

#include <vector>

namespace triptych::ghosts {

/// The distance from `source` to every vertex, or `never`. Incomplete if the budget has expired.
std::vector<int> distancesFrom(const Maze& maze, Vertex source, const Budget& budget);

/// Measures single distances by A*, which in open houses looks at few cells.
class DistanceFinder {
public:
    explicit DistanceFinder(const Maze& maze) : maze_(maze), settledIn_(maze.vertexCount(), 0) {}

    /// `never` if there is no way, or the budget has expired.
    int between(Vertex from, Vertex to, const Budget& budget);

private:
    const Maze& maze_;
    std::vector<int> settledIn_;
    int search_ = 0;
};

/// How far each ghost is from its goal. Incomplete if the budget expired while it was being made.
class GoalDistances {
public:
    GoalDistances(const Maze& maze, bool keepsTables, const Budget& budget);

    bool hasTables() const { return !tables_.empty(); }
    /// From the ghost's start; always exact. 0 if it was not measured in time.
    int alone(int ghost) const { return alone_[ghost]; }
    /// Exact with tables, and otherwise never too large.
    int from(Vertex vertex, int ghost) const {
        return hasTables() ? tables_[ghost][vertex] : maze_.straightDistance(vertex, maze_.goals()[ghost]);
    }
    /// All ghosts, those with the longest way first.
    std::vector<int> farthestFirst() const;

private:
    const Maze& maze_;
    std::vector<std::vector<int>> tables_;
    std::vector<int> alone_;
};

} // namespace triptych::ghosts
