#include "core/ghosts/search/swift_router.h"

#include <utility>

namespace triptych::ghosts {

Route SwiftRouter::find(int ghost, int deadline, Random& random, Meter& meter) {
    for (const Arrival& arrival : arrivals_)
        earliest_[arrival.gap] = never;
    earliest_.resize(timetable_.gapCount(), never);
    arrivals_.clear();
    buckets_.clear();

    const Maze& maze = problem_.maze;
    const Vertex start = maze.starts()[ghost];
    const Vertex goal = maze.goals()[ghost];
    // Nobody is home for good while others still cross its goal.
    const auto crossings = timetable_.staysOn(goal);
    soonest_ = std::max(problem_.distances.alone(ghost), crossings.empty() ? 0 : crossings.back().last + 1);
    if (soonest_ > deadline)
        return {};
    const auto visits = timetable_.staysOn(start);
    offer({start, 0, timetable_.gapBefore(start, 0), visits.empty() ? never : visits.front().first - 1}, 0);

    // NOLINTNEXTLINE(modernize-loop-convert): offer() adds buckets.
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        while (buckets_[bucket] != none) {
            const int index = buckets_[bucket];
            const Arrival from = arrivals_[index];
            buckets_[bucket] = from.below;
            if (from.time > earliest_[from.gap])
                continue;
            if (from.vertex == goal && from.gapEnd == never)
                return routeThrough(arrivals_, index);
            if (meter.runsOut(110) || 2 * sizeof(Arrival) * arrivals_.size() > problem_.searchBytes / 2)
                return {};
            const auto neighbours = maze.neighbours(from.vertex);
            std::size_t side = (random.next() >> 32) * neighbours.size() >> 32;
            for (std::size_t turn = 0; turn < neighbours.size(); ++turn) {
                side = side + 1 == neighbours.size() ? 0 : side + 1;
                const Vertex next = neighbours[side];
                const int left = problem_.distances.from(next, ghost);
                timetable_.forEachEntry(from.vertex, next, from.time,
                                        std::min(from.gapEnd + 1, deadline - left),
                                        [&](int time, int gap, int gapEnd) {
                                            if (time < earliest_[gap])
                                                offer({next, time, gap, gapEnd, index}, left);
                                        });
            }
        }
    }
    return {};
}

void SwiftRouter::offer(Arrival arrival, int left) {
    const std::size_t bucket = std::max(0, arrival.time + left - soonest_);
    if (bucket >= buckets_.size())
        buckets_.resize(bucket + 1, none);
    arrival.below = std::exchange(buckets_[bucket], static_cast<int>(arrivals_.size()));
    earliest_[arrival.gap] = arrival.time;
    arrivals_.push_back(arrival);
}

} // namespace triptych::ghosts
