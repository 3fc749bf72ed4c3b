#pragma once

#include "core/ghosts/search/problem.h"
#include "core/ghosts/search/timetable.h"

#include <vector>

namespace triptych::ghosts {

/// Finds one ghost's route with the fewest moves around other routes.
///
/// It is A* over the gaps between a vertex's stays (safe intervals: Phillips and Likhachev 2011). A ghost can
/// wait out a gap, so of two ways into the same gap, one that is no later and has no more moves is as good.
/// Only such ways are dropped, which makes the search exact.
class Router {
public:
    Router(const Problem& problem, int horizon);

    void setHorizon(int horizon) { horizon_ = horizon; }
    /// Routes must not collide.
    void add(const Route& route) { timetable_.add(route); }
    void remove(const Route& route) { timetable_.remove(route); }

    /// A route that ends by the horizon in at most `mostMoves` moves; empty if there is none, or on giving
    /// up.
    Route find(int ghost, int mostMoves, const Budget& budget);
    /// Whether the last search ran out of time or memory.
    bool gaveUp() const { return gaveUp_; }
    Work lastEffort() const { return 500 + 120 * std::ssize(arrivals_); }

private:
    struct Arrival {
        Vertex vertex = none;
        int time = 0;
        int gap = 0;
        int gapEnd = 0;
        int moves = 0;
        int parent = none;
        int sameGap = none;
    };

    int search(const Budget& budget);
    void moveTo(Vertex next, int parent);
    bool offer(Arrival arrival);

    const Problem& problem_;
    Timetable timetable_;
    int horizon_;
    int ghost_ = 0;
    int mostMoves_ = 0;
    bool gaveUp_ = false;

    std::vector<Arrival> arrivals_;
    /// By gap.
    std::vector<int> latestArrival_;
    /// A move adds 0 or 2 to the estimate of all moves: these are the open arrivals at the present estimate
    /// and at the next.
    std::vector<int> direct_, detours_;
};

} // namespace triptych::ghosts
