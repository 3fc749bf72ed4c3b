// A bound from a vertex cut, seen as a scheduling problem. Each ghost that the cut parts from its goal is on
// one of its vertices at some time, no sooner than it can get there, and then has the rest of its way to go.
// Of those that could be there, it is always best to let the ones with the longest rest go first (the rule of
// Jackson 1955), so no plan ends before that schedule does.

#include "core/ghosts/search/provers/bottlenecks.h"

#include <queue>

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace triptych::ghosts {
namespace {

/// Vertices, in ascending order, that part some ghosts from their goals; and those ghosts.
using Cuts = std::map<std::vector<Vertex>, std::vector<int>>;

/// Finds cuts among the vertices that are equally far from a source. Each piece of the house that lies
/// farther off is joined to the rest only through its neighbours at that distance. The pieces grow and merge
/// as the sweep comes nearer, and each knows the ghosts that have one end in it.
class CutSweep {
public:
    explicit CutSweep(const Maze& maze) : maze_(maze), pieces_(maze.vertexCount()) {
        for (int ghost = 0; ghost < maze.ghostCount(); ++ghost) {
            toggle(crossing_[maze.starts()[ghost]], ghost);
            toggle(crossing_[maze.goals()[ghost]], ghost);
        }
    }

    template <typename Offer>
    void run(Vertex source, const Budget& budget, Offer offer) && {
        const std::vector<int> distances = distancesFrom(maze_, {source}, budget);
        std::vector<std::vector<Vertex>> levels;
        for (Vertex vertex = 0; vertex < maze_.vertexCount(); ++vertex) {
            if (const int distance = distances[vertex]; distance != never) {
                levels.resize(std::max<std::size_t>(levels.size(), distance + 1));
                levels[distance].push_back(vertex);
            }
        }
        for (Meter meter(budget); !levels.empty() && !meter.runsOut(100 * std::ssize(levels.back()));
             levels.pop_back()) {
            std::map<Vertex, std::vector<Vertex>> cutByPiece;
            for (const Vertex vertex : levels.back())
                for (const Vertex next : maze_.neighbours(vertex))
                    if (distances[next] > distances[vertex])
                        if (auto& cut = cutByPiece[pieces_.find_set(next)];
                            cut.empty() || cut.back() != vertex)
                            cut.push_back(vertex);
            for (const auto& [piece, cut] : cutByPiece)
                if (const auto ghosts = crossing_.find(piece); ghosts != crossing_.end())
                    offer(cut, ghosts->second);
            for (const auto& [piece, cut] : cutByPiece)
                for (const Vertex vertex : cut)
                    merge(pieces_.find_set(piece), pieces_.find_set(vertex));
        }
    }

private:
    static void toggle(std::set<int>& ghosts, int ghost) {
        if (ghosts.erase(ghost) == 0)
            ghosts.insert(ghost);
    }

    void merge(Vertex first, Vertex second) {
        if (first == second)
            return;
        pieces_.link(first, second);
        auto larger = crossing_.extract(first);
        auto smaller = crossing_.extract(second);
        if (!larger || (smaller && smaller.mapped().size() > larger.mapped().size()))
            larger.swap(smaller);
        if (smaller)
            for (const int ghost : smaller.mapped())
                toggle(larger.mapped(), ghost);
        if (larger) {
            larger.key() = pieces_.find_set(first);
            crossing_.insert(std::move(larger));
        }
    }

    const Maze& maze_;
    boost::disjoint_sets_with_storage<> pieces_;
    /// By piece.
    std::map<Vertex, std::set<int>> crossing_;
};

/// The cuts with the most ghosts for each of their vertices, as seen from a few goals.
Cuts busiestCuts(const Problem& problem, const Budget& budget) {
    const Maze& maze = problem.maze;
    const int sources = std::clamp(tuning::verticesToSweep / maze.vertexCount(), 1,
                                   std::min(tuning::mostCutSources, maze.ghostCount()));
    const std::size_t mostCuts =
        std::clamp(tuning::verticesToWeigh / maze.vertexCount(), tuning::fewestCuts, tuning::mostCuts);
    Cuts cuts;
    std::set<std::pair<double, std::vector<Vertex>>> byLoad;
    const auto offer = [&](const std::vector<Vertex>& cut, const std::set<int>& ghosts) {
        const double load = static_cast<double>(ghosts.size()) / static_cast<double>(cut.size());
        if (load <= (cuts.size() < mostCuts ? 1 : byLoad.begin()->first))
            return;
        const auto [entry, isNew] = cuts.try_emplace(cut);
        std::vector<int> all;
        std::ranges::set_union(entry->second, ghosts, std::back_inserter(all));
        entry->second = std::move(all);
        if (isNew)
            byLoad.emplace(load, cut);
        if (cuts.size() > mostCuts)
            cuts.erase(byLoad.extract(byLoad.begin()).value().second);
    };
    const std::vector<int> ghosts = problem.distances.farthestFirst();
    for (int source = 0; source < sources && !budget.expired(); ++source)
        CutSweep(maze).run(maze.goals()[ghosts[source * ghosts.size() / sources]], budget, offer);
    return cuts;
}

} // namespace

Bottleneck bottleneckAt(const Maze& maze, const std::vector<Vertex>& cut, const std::vector<int>& ghosts) {
    const std::vector<int> distances = distancesFrom(maze, cut, {});
    std::vector<Crossing> coming;
    coming.reserve(ghosts.size());
    for (const int ghost : ghosts)
        coming.push_back({.ghost = ghost,
                          .arrival = distances[maze.starts()[ghost]],
                          .rest = distances[maze.goals()[ghost]]});
    std::ranges::sort(coming, {}, &Crossing::arrival);
    const auto goesLater = [](const Crossing& a, const Crossing& b) {
        return std::pair(a.rest, b.ghost) < std::pair(b.rest, a.ghost);
    };
    std::priority_queue<Crossing, std::vector<Crossing>, decltype(goesLater)> waiting;
    Bottleneck bottleneck;
    for (const Vertex vertex : cut)
        bottleneck.cells.push_back(maze.cellOf(vertex));
    auto next = coming.begin();
    for (int time = 0; next != coming.end() || !waiting.empty(); ++time) {
        if (waiting.empty())
            time = std::max(time, next->arrival);
        for (; next != coming.end() && next->arrival <= time; ++next)
            waiting.push(*next);
        for (std::size_t lane = 0; lane < cut.size() && !waiting.empty(); ++lane, waiting.pop()) {
            bottleneck.queue.emplace_back(waiting.top()).turn = time;
            bottleneck.steps = std::max(bottleneck.steps, time + waiting.top().rest);
        }
    }
    return bottleneck;
}

Bound bottleneckBound(const Problem& problem, const Budget& budget) {
    Bound best;
    for (const auto& [cut, ghosts] : busiestCuts(problem, budget)) {
        if (budget.expired())
            break;
        const int steps = bottleneckAt(problem.maze, cut, ghosts).steps;
        if (steps > best.cost || (steps == best.cost && cut.size() < best.bottleneck.size()))
            best = {steps, ghosts, cut};
    }
    return best;
}

} // namespace triptych::ghosts
