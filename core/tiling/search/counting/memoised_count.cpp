#include "core/tiling/search/counting/memoised_count.h"

#include "core/common/parallel.h"
#include "core/tiling/search/exact_cover/sweep_walker.h"
#include "core/tiling/search/obstacles.h"

#include <atomic>
#include <span>
#include <utility>

namespace triptych::tiling {
namespace {

/// A sweep each of whose tilings stands for so many.
struct WeightedSweep {
    BitboardSweep sweep;
    std::size_t weight = 1;
};

struct Subtree {
    int sweep = 0;
    BitboardSweep::Node node;
};

class SweepPlanner {
public:
    SweepPlanner(const Problem& problem, Meter& meter) : problem_(problem), meter_(meter) {}

    /// False if one of the sweeps cannot be made.
    bool plan(const std::vector<Symmetry>& symmetries) {
        const std::vector<int> lone = loneKinds(problem_, symmetries);
        if (lone.empty())
            return add(problem_, 1);
        const int anchor = std::ranges::min(lone, {}, [&](int kind) {
            int places = 0;
            problem_.forEachPlace(kind, meter_, [&](const Cells&, Cell) { ++places; });
            return places;
        });
        return std::ranges::all_of(problem_.placesOf(anchor, meter_), [&](const Piece& place) {
            if (!isFirstOfOrbit(place.cells, symmetries))
                return true;
            std::vector<Symmetry> keeping = symmetries;
            std::erase_if(keeping,
                          [&](const Symmetry& symmetry) { return symmetry(place.cells) != place.cells; });
            const Problem rest = problem_.after({place});
            const std::vector<bool> areas = reachableAreas(rest, meter_);
            return std::ranges::any_of(rest.board.regions(),
                                       [&](const Cells& region) { return !areas[region.size()]; }) ||
                   addThinned(rest, keeping, symmetries.size() / keeping.size());
        });
    }

    std::vector<WeightedSweep> sweeps;

private:
    /// The kinds of which every tiling has exactly one, and which the symmetries map to themselves.
    static std::vector<int> loneKinds(const Problem& problem, const std::vector<Symmetry>& symmetries) {
        std::vector<int> lone;

        for (int kind = 0; kind < problem.kindCount() && symmetries.size() > 1; ++kind) {
            const Stock& stock = problem.kinds[kind];
            if (stock.most != 1 || (stock.least != 1 && !problem.usesAll()))
                continue;
            if (std::ranges::all_of(symmetries,
                                    [&](const Symmetry& symmetry) { return symmetry.keeps(stock); }))
                lone.push_back(kind);
        }
        return lone;
    }

    /// The place that the sweep meets first, where a piece cuts the search off soonest.
    bool isFirstOfOrbit(const Cells& cells, const std::vector<Symmetry>& symmetries) const {
        const auto inSweep = [size = problem_.board.size()](Cells place) {
            if (size.width <= size.height)
                for (Cell& cell : place)
                    cell = {cell.y, cell.x};
            std::ranges::sort(place);
            return place;
        };
        const Cells own = inSweep(cells);
        return std::ranges::none_of(symmetries,
                                    [&](const Symmetry& symmetry) { return inSweep(symmetry(cells)) < own; });
    }

    bool addThinned(const Problem& rest, const std::vector<Symmetry>& symmetries, std::size_t weight) {
        for (const int kind : loneKinds(rest, symmetries)) {
            // Without symmetry of its own, a piece has as many places in each orbit.
            const Cells& shape = rest.kinds[kind].poses.front();
            if (posesOf(shape, Motion::Free).size() == 8)
                return add(rest, weight * symmetries.size(), [&](const Piece& piece) {
                    return piece.kind != kind || isFirstOfOrbit(piece.cells, symmetries);
                });
        }
        return add(rest, weight);
    }

    bool add(const Problem& rest, std::size_t weight, const std::function<bool(const Piece&)>& allows = {}) {
        meter_.spend(100'000);
        auto sweep = BitboardSweep::of(rest, allows);
        if (sweep)
            sweeps.push_back({std::move(*sweep), weight});
        return sweep.has_value();
    }

    const Problem& problem_;
    Meter& meter_;
};

/// Enough to share among threads and to tell progress by, in the order of the search.
std::vector<Subtree> subtreesOf(const std::vector<WeightedSweep>& sweeps) {
    std::vector<Subtree> subtrees;
    subtrees.reserve(sweeps.size());
    for (int index = 0; index < std::ssize(sweeps); ++index)
        subtrees.push_back({index, sweeps[index].sweep.root()});
    std::array<BitboardSweep::Node, 65> children;
    for (int depth = 0; depth < 6 && subtrees.size() < 200; ++depth) {
        for (const auto& [index, node] : std::exchange(subtrees, {})) {
            const BitboardSweep& sweep = sweeps[index].sweep;
            if (sweep.isFull(node))
                subtrees.push_back({index, node});
            else
                for (const auto& child : std::span(children.data(), sweep.expand(node, children.data())))
                    subtrees.push_back({index, child});
        }
    }
    return subtrees;
}

} // namespace

std::optional<BigCount> countByMemoisedSweeps(const Problem& problem, const std::vector<Symmetry>& symmetries,
                                              Meter& meter, const std::function<void(double)>& onProgress) {
    // The seven have so many tilings that frontier DP, which forgets no state, is the quicker.
    SweepPlanner planner(problem, meter);
    if (problem.set.isTheSeven() || !planner.plan(symmetries))
        return std::nullopt;
    const std::vector<WeightedSweep>& sweeps = planner.sweeps;
    const std::vector<Subtree> subtrees = subtreesOf(sweeps);
    const unsigned threads = threadCount(meter.budget());
    std::vector<std::uint64_t> tilings(subtrees.size());
    std::vector<std::atomic_flag> isTaken(subtrees.size());
    std::atomic<int> done = 0;
    std::atomic_flag overflows;
    // Neighbours share most of what a walker remembers, so each thread starts at a place of its own, and
    // every second one works backwards until it meets its neighbour.
    parallelFor(threads, threads, [&](std::size_t thread) {
        Budget own = meter.budget();
        own.interrupt = [&] { return overflows.test() || meter.budget().expired(); };
        Meter ownMeter(own);
        SweepWalker walker(ownMeter, own.memoryBytes / threads);
        const std::size_t all = subtrees.size();
        const std::size_t start = all * ((thread + 1) / 2 * 2) / threads;
        try {
            for (std::size_t step = 0; step < all; ++step) {
                const std::size_t index = (thread % 2 == 0 ? start + step : start + all - 1 - step) % all;
                if (isTaken[index].test_and_set())
                    continue;
                const auto& [sweep, node] = subtrees[index];
                tilings[index] = walker.count(sweeps[sweep].sweep, sweep, node);
                const double share = ++done / static_cast<double>(all);
                if (thread == 0)
                    onProgress(share);
            }
        } catch (SweepWalker::Overflow) {
            overflows.test_and_set();
        } catch (const Halt&) {
            if (!overflows.test())
                throw;
        }
    });
    if (overflows.test())
        return std::nullopt;
    BigCount total;
    for (std::size_t index = 0; index < subtrees.size(); ++index)
        total += BigCount(tilings[index]) * sweeps[subtrees[index].sweep].weight;
    return total;
}

} // namespace triptych::tiling
