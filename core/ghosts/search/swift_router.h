#pragma once

#include "core/common/random.h"
#include "core/ghosts/search/problem.h"
#include "core/ghosts/search/timetable.h"

namespace triptych::ghosts {

/// Finds the route around other routes that brings a ghost home soonest.
///
/// It is A* over the gaps between a vertex's stays (safe intervals: Phillips and Likhachev 2011). A ghost can
/// wait out a gap, so only the earliest way into each matters.
class SwiftRouter {
public:
    SwiftRouter(const Problem& problem, const Timetable& timetable)
        : problem_(problem), timetable_(timetable) {}

    /// Empty if there is none by `deadline`, or the budget has expired. Ties are settled by lot.
    Route find(int ghost, int deadline, Random& random, Meter& meter);

private:
    struct Arrival {
        Vertex vertex = none;
        int time = 0;
        int gap = 0;
        int gapEnd = 0;
        int parent = none;
        /// The next in its bucket.
        int below = none;
    };

    void offer(Arrival arrival, int left);

    const Problem& problem_;
    const Timetable& timetable_;
    std::vector<Arrival> arrivals_;
    /// By gap.
    std::vector<int> earliest_;
    /// The open arrivals, by how much later than `soonest_` they can be home at best.
    std::vector<int> buckets_;
    int soonest_ = 0;
};

} // namespace triptych::ghosts
