#include "core/ghosts/search/bottlenecks.h"

#include <queue>

#include <algorithm>

namespace triptych::ghosts {
namespace {

/// Finds the cut vertices by depth-first search: a subtree from which no edge leads above its parent is
/// joined to the rest through that parent alone.
class CutSearch {
public:
    explicit CutSearch(const Problem& problem)
        : problem_(problem), maze_(problem.maze), number_(maze_.vertexCount(), none) {}

    Bound run(const Budget& budget) && {
        for (const Vertex start : maze_.starts())
            if (number_[start] == none && !budget.expired())
                searchFrom(start, budget);
        return std::move(best_);
    }

private:
    struct Frame {
        Vertex vertex = none;
        /// The lowest number that an edge from its subtree leads to.
        int lowest = 0;
        std::size_t edge = 0;
    };

    void searchFrom(Vertex root, const Budget& budget) {
        std::vector<Frame> stack{{root, number_[root] = numbered_++}};
        for (Meter meter(budget); !meter.runsOut();) {
            Frame& top = stack.back();
            if (const auto neighbours = maze_.neighbours(top.vertex); top.edge < neighbours.size()) {
                const Vertex next = neighbours[top.edge++];
                if (number_[next] == none)
                    stack.push_back({next, number_[next] = numbered_++});
                else
                    top.lowest = std::min(top.lowest, number_[next]);
                continue;
            }
            const Frame child = top;
            stack.pop_back();
            if (stack.empty())
                return;
            Frame& parent = stack.back();
            parent.lowest = std::min(parent.lowest, child.lowest);
            if (child.lowest >= number_[parent.vertex] && !budget.expired())
                weighCut(parent.vertex, number_[child.vertex]);
        }
    }

    /// The subtree just finished holds the numbers from `firstInside` on.
    void weighCut(Vertex cut, int firstInside) {
        std::vector<int> crossing;
        for (int ghost = 0; ghost < maze_.ghostCount(); ++ghost)
            if ((number_[maze_.starts()[ghost]] >= firstInside) !=
                (number_[maze_.goals()[ghost]] >= firstInside))
                crossing.push_back(ghost);
        if (const int steps = bottleneckAt(problem_, cut, crossing).steps; steps > best_.steps)
            best_ = {steps, std::move(crossing), cut};
    }

    const Problem& problem_;
    const Maze& maze_;
    std::vector<int> number_;
    int numbered_ = 0;
    Bound best_;
};

} // namespace

// Each ghost is on the vertex at a time of its own, no sooner than it can get there, and then has the rest
// of its way to go. Of those that could be there, it is always best to let the one with the longest rest go
// first (Jackson's rule), so no plan ends before that schedule does.
Bottleneck bottleneckAt(const Problem& problem, Vertex vertex, const std::vector<int>& ghosts) {
    std::vector<Crossing> coming;
    for (const int ghost : ghosts) {
        const int rest = problem.distances.from(vertex, ghost);
        coming.push_back({.ghost = ghost, .arrival = problem.distances.alone(ghost) - rest, .rest = rest});
    }
    std::ranges::sort(coming, {}, &Crossing::arrival);
    const auto goesLater = [](const Crossing& a, const Crossing& b) {
        return std::pair(a.rest, b.ghost) < std::pair(b.rest, a.ghost);
    };
    std::priority_queue<Crossing, std::vector<Crossing>, decltype(goesLater)> waiting;
    Bottleneck bottleneck{problem.maze.cellOf(vertex)};
    auto next = coming.begin();
    for (int time = 0; next != coming.end() || !waiting.empty(); ++time) {
        if (waiting.empty())
            time = std::max(time, next->arrival);
        for (; next != coming.end() && next->arrival <= time; ++next)
            waiting.push(*next);
        bottleneck.queue.emplace_back(waiting.top()).turn = time;
        bottleneck.steps = std::max(bottleneck.steps, time + waiting.top().rest);
        waiting.pop();
    }
    return bottleneck;
}

Bound bottleneckBound(const Problem& problem, const Budget& budget) {
    return CutSearch(problem).run(budget);
}

} // namespace triptych::ghosts
