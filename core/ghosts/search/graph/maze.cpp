#include "core/ghosts/search/graph/maze.h"

#include <algorithm>
#include <numeric>

namespace triptych::ghosts {

Maze::Maze(const House& house, const Budget& budget) : size_(house.size()) {
    const auto link = [&](Vertex from, Vertex to) { nodes_[from].reach[nodes_[from].reachCount++] = to; };
    nodes_.reserve(size_.area());
    // The latest vertex of each column: in this row to the left of x, and in the row above from x on.
    std::vector<Vertex> latest(size_.width, none);
    for (int y = 0; y < size_.height; ++y) {
        if (y % 32 == 0 && budget.expired())
            return;
        for (int x = 0; x < size_.width; ++x) {
            if (house.walls[{x, y}]) {
                latest[x] = none;
                continue;
            }
            const Vertex vertex = vertexCount();
            nodes_.push_back(
                {{vertex, vertex, vertex, vertex, vertex}, static_cast<short>(x), static_cast<short>(y), 1});
            for (const Vertex earlier : {latest[x], x > 0 ? latest[x - 1] : none}) {
                if (earlier != none) {
                    link(vertex, earlier);
                    link(earlier, vertex);
                }
            }
            latest[x] = vertex;
        }
    }

    for (const Ghost& ghost : house.ghosts) {
        starts_.push_back(vertexOf(ghost.start));
        goals_.push_back(vertexOf(ghost.goal));
    }
}

Vertex Maze::vertexOf(Cell cell) const {
    const auto indexOf = [&](const Node& node) { return size_.indexOf({node.x, node.y}); };
    return std::ranges::lower_bound(nodes_, size_.indexOf(cell), {}, indexOf)->reach.front();
}

std::vector<int> Maze::allGhosts() const {
    std::vector<int> ghosts(starts_.size());
    std::iota(ghosts.begin(), ghosts.end(), 0);
    return ghosts;
}

} // namespace triptych::ghosts
