// SIPP (Phillips and Likhachev 2011, "SIPP: Safe Interval Path Planning for Dynamic Environments"): A* for
// one ghost around reserved routes, whose states are the safe intervals of the vertices and not single times.
//
// A ghost can wait out a safe interval. So of two arrivals in the same one, the earlier can do all that the
// later can, and if moves count, one that is no later and has no more moves is as good. Only such arrivals
// are dropped, and the distance to the goal never overestimates, which makes the search exact.

#pragma once

#include "core/common/random.h"
#include "core/ghosts/search/routing/reservation_table.h"
#include "core/ghosts/search/routing/router.h"

namespace triptych::ghosts {

class Sipp {
public:
    explicit Sipp(const Problem& problem);

    /// The routes to keep clear of.
    ReservationTable& table() { return table_; }

    /// Among the routes that end by the horizon in at most `mostMoves` moves.
    Routing withFewestMoves(int ghost, int horizon, int mostMoves, const Budget& budget);
    /// The route that is home for good soonest, with ties settled by lot. Empty if there is none by the
    /// horizon, or on giving up.
    Route soonest(int ghost, int horizon, Random& random, Meter& meter);

private:
    enum class Least { Moves, Time };

    struct Query {
        int ghost = none;
        int horizon = never;
        int mostMoves = never;
        /// No route does with fewer moves, or with less time.
        int lowest = 0;
        /// Picks the neighbour to try first, when time is least.
        Random* random = nullptr;
    };
    struct Arrival {
        Vertex vertex = none;
        int time = 0;
        int interval = 0;
        int intervalEnd = 0;
        int moves = 0;
        int parent = none;
        /// The arrival before it in its interval, and the one below it in its bucket.
        int sameInterval = none;
        int below = none;
    };

    template <Least least>
    Routing search(Query query, Meter& meter);
    template <Least least>
    void moveTo(Vertex next, int parent, const Query& query);
    template <Least least>
    bool isDominated(int interval, int time, int moves) const;
    void keep(Arrival arrival);
    void open(int arrival, std::size_t bucket);
    Route routeTo(int arrival) const;

    const Problem& problem_;
    ReservationTable table_;
    std::vector<Arrival> arrivals_;
    /// By safe interval.
    std::vector<int> newestArrival_;
    /// The open list: a stack of arrivals for each excess of their estimate over the query's `lowest`.
    std::vector<int> buckets_;
};

} // namespace triptych::ghosts
