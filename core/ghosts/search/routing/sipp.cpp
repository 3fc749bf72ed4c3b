#include "core/ghosts/search/routing/sipp.h"

#include <utility>

namespace triptych::ghosts {
namespace {

std::size_t expectedReservations(const Problem& problem) {
    std::size_t count = 0;
    for (int ghost = 0; ghost < problem.maze.ghostCount(); ++ghost)
        count += problem.distances.alone(ghost) + 1;
    return count;
}

} // namespace

Sipp::Sipp(const Problem& problem)
    : problem_(problem), table_(problem.maze.vertexCount(), expectedReservations(problem)) {
    newestArrival_.reserve(problem.maze.vertexCount() + 3 * expectedReservations(problem));
}

Routing Sipp::withFewestMoves(int ghost, int horizon, int mostMoves, const Budget& budget) {
    if (budget.expired())
        return {.gaveUp = true};
    Meter meter(budget);
    const int lowest = problem_.distances.from(problem_.maze.starts()[ghost], ghost);
    Routing found = search<Least::Moves>({ghost, horizon, mostMoves, lowest}, meter);
    found.effort = 500 + 120 * std::ssize(arrivals_);
    return found;
}

Route Sipp::soonest(int ghost, int horizon, Random& random, Meter& meter) {
    // Nobody is home for good while others still cross its goal.
    const auto crossings = table_.reservationsOf(problem_.maze.goals()[ghost]);
    const int lowest =
        std::max(problem_.distances.alone(ghost), crossings.empty() ? 0 : crossings.back().last + 1);
    if (lowest > horizon)
        return {};
    return search<Least::Time>({ghost, horizon, never, lowest, &random}, meter).route;
}

template <Sipp::Least least>
Routing Sipp::search(const Query query, Meter& meter) {
    for (const Arrival& arrival : arrivals_)
        newestArrival_[arrival.interval] = none;
    newestArrival_.resize(table_.intervalCount(), none);
    arrivals_.clear();
    buckets_.clear();

    const Vertex start = problem_.maze.starts()[query.ghost];
    const Vertex goal = problem_.maze.goals()[query.ghost];
    const auto visits = table_.reservationsOf(start);
    keep({start, 0, table_.intervalBefore(start, 0), visits.empty() ? never : visits.front().first - 1});
    open(0, 0);

    const std::size_t mostArrivals = problem_.searchBytes / (2 * sizeof(Arrival));
    // NOLINTNEXTLINE(modernize-loop-convert): open() adds buckets.
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        while (buckets_[bucket] != none) {
            const int index = buckets_[bucket];
            const Arrival& from = arrivals_[index];
            buckets_[bucket] = from.below;
            if (least == Least::Time && newestArrival_[from.interval] != index)
                continue;
            if (from.vertex == goal && from.intervalEnd == never)
                return {routeTo(index)};
            if (meter.runsOut(110) || arrivals_.size() > mostArrivals)
                return {.gaveUp = true};
            const auto neighbours = problem_.maze.neighbours(from.vertex);
            std::size_t side = least == Least::Time ? (query.random->next() >> 32) * neighbours.size() >> 32
                                                    : neighbours.size() - 1;
            for (std::size_t turn = 0; turn < neighbours.size(); ++turn) {
                side = side + 1 == neighbours.size() ? 0 : side + 1;
                moveTo<least>(neighbours[side], index, query);
            }
        }
    }
    return {};
}

/// Opens the earliest arrival in each safe interval of `next` that the ghost can wait for.
template <Sipp::Least least>
inline void Sipp::moveTo(Vertex next, int parent, const Query& query) {
    const Arrival& from = arrivals_[parent];
    const int moves = from.moves + 1;
    const int left = problem_.distances.from(next, query.ghost);
    if (least == Least::Moves && moves + left > query.mostMoves)
        return;
    const int first = static_cast<int>(arrivals_.size());
    table_.forEachEntry(from.vertex, next, from.time, std::min(from.intervalEnd + 1, query.horizon - left),
                        [&](int time, int interval, int intervalEnd) {
                            if (isDominated<least>(interval, time, moves))
                                return;
                            keep({next, time, interval, intervalEnd, moves, parent});
                            if constexpr (least == Least::Time)
                                open(static_cast<int>(arrivals_.size()) - 1,
                                     std::max(0, time + left - query.lowest));
                        });
    // These share a bucket. The earliest goes on top, so that ghosts do not dawdle.
    if constexpr (least == Least::Moves)
        for (int index = static_cast<int>(arrivals_.size()) - 1; index >= first; --index)
            open(index, (moves + left - query.lowest) / 2);
}

template <Sipp::Least least>
bool Sipp::isDominated(int interval, int time, int moves) const {
    for (int index = newestArrival_[interval]; index != none; index = arrivals_[index].sameInterval) {
        if constexpr (least == Least::Time)
            return arrivals_[index].time <= time;
        if (arrivals_[index].time <= time && arrivals_[index].moves <= moves)
            return true;
    }
    return false;
}

inline void Sipp::keep(Arrival arrival) {
    arrival.sameInterval =
        std::exchange(newestArrival_[arrival.interval], static_cast<int>(arrivals_.size()));
    arrivals_.push_back(arrival);
}

inline void Sipp::open(int arrival, std::size_t bucket) {
    if (bucket >= buckets_.size())
        buckets_.resize(bucket + 1, none);
    arrivals_[arrival].below = std::exchange(buckets_[bucket], arrival);
}

Route Sipp::routeTo(int arrival) const {
    Route route(arrivals_[arrival].time + 1);
    for (auto end = route.end(); arrival != none; arrival = arrivals_[arrival].parent) {
        const auto begin = route.begin() + arrivals_[arrival].time;
        std::fill(begin, end, arrivals_[arrival].vertex);
        end = begin;
    }
    return route;
}

} // namespace triptych::ghosts
