#pragma once

#include "core/ghosts/search/problem.h"

#include <memory>

namespace triptych::ghosts {

/// What a search for one ghost's route came to.
struct Routing {
    /// Empty if there is none, or on giving up.
    Route route;
    Work effort = 0;
    /// Time or memory ran out.
    bool gaveUp = false;
};

/// An exact search for a ghost's route with the fewest moves around other routes, up to a horizon.
class Router {
public:
    virtual ~Router() = default;

    /// Routes must not collide, and must end by the horizon.
    virtual void add(int ghost, const Route& route) = 0;
    virtual void remove(int ghost, const Route& route) = 0;
    /// The ghost's own route must not be among them.
    virtual Routing find(int ghost, int mostMoves, const Budget& budget) = 0;
};

/// The quickest kind for ghosts that mostly find a direct route.
std::unique_ptr<Router> makeRouter(const Problem& problem, int horizon);

/// The quickest kind for the routes of a whole plan, in as many copies as can work side by side. Of no use if
/// the budget has expired.
std::vector<std::unique_ptr<Router>> makeTidyingRouters(const Problem& problem, int horizon,
                                                        const Budget& budget);

} // namespace triptych::ghosts
