#include "core/ghosts/search/graph/bridges.h"

#include "core/common/meter.h"

#include <algorithm>

namespace triptych::ghosts {

Bridges::Bridges(const Maze& maze, const Budget& budget) : maze_(maze), nodes_(maze.vertexCount()) {
    for (const Vertex start : maze.starts())
        if (numberOf(start) == none && !budget.expired())
            searchFrom(start, budget);
}

// The edge into a subtree is a bridge if no other edge leads out of it (Tarjan 1974).
void Bridges::searchFrom(Vertex root, const Budget& budget) {
    struct Frame {
        Vertex vertex = none;
        /// The lowest number that an edge from its subtree leads to.
        int lowest = 0;
        unsigned edge = 0;
    };
    std::vector<Frame> stack;
    std::vector<Vertex> withoutHall;
    const auto enter = [&](Vertex vertex) {
        stack.push_back({vertex, nodes_[vertex].number = static_cast<int>(order_.size())});
        order_.push_back(vertex);
        withoutHall.push_back(vertex);
    };
    enter(root);
    parts_.push_back(numberOf(root));
    for (Meter meter(budget); !stack.empty() && !meter.runsOut();) {
        Frame& top = stack.back();
        if (const auto neighbours = maze_.neighbours(top.vertex); top.edge < neighbours.size()) {
            const Vertex next = neighbours[top.edge++];
            if (numberOf(next) == none)
                enter(next);
            else if (stack.size() == 1 || next != stack[stack.size() - 2].vertex)
                top.lowest = std::min(top.lowest, numberOf(next));
            continue;
        }
        const Frame done = top;
        stack.pop_back();
        nodes_[done.vertex].end = static_cast<int>(order_.size());
        if (done.lowest < numberOf(done.vertex))
            stack.back().lowest = std::min(stack.back().lowest, done.lowest);
        else
            for (; hallOf(done.vertex) == none; withoutHall.pop_back())
                nodes_[withoutHall.back()].hall = done.vertex;
    }
}

Bridges::Range Bridges::partOf(Vertex vertex) const {
    return below(order_[*std::prev(std::ranges::upper_bound(parts_, numberOf(vertex)))]);
}

bool Bridges::isInHall(Vertex vertex) const {
    return std::ranges::any_of(maze_.neighbours(vertex),
                               [&](Vertex next) { return !isBridge(vertex, next); });
}

} // namespace triptych::ghosts
