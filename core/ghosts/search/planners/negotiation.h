// Negotiated congestion (McMurchie and Ebeling 1995, "PathFinder: A Negotiation-Based Performance-Driven
// Router for FPGAs") looks for a plan within a fixed horizon. Every ghost holds a route that may collide.
// Colliding ghosts take their cheapest route again and again, while the places where they collide grow
// dearer. A pass in which nobody collides is a legal plan; that none comes proves nothing.

#pragma once

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/routing/price_map.h"

namespace triptych::ghosts {

class Negotiation {
public:
    explicit Negotiation(const Problem& problem);

    int horizon() const { return prices_.horizon(); }
    /// Starts from those of `routes` that end by the horizon, which no ghost's distance alone may exceed.
    void begin(int horizon, Routes routes, const Budget& budget);
    /// Works until no routes collide, which it then reports, or until `effort` is used up.
    bool settle(Work& effort, const Budget& budget);

    /// How many times all ghosts have had their turn since begin().
    int passesAtHorizon() const { return passes_ - passesAtBegin_; }
    const Routes& routes() const { return routes_; }
    /// Those that collided most of late come first.
    Suspects suspects() const;

private:
    void beginPass(Work& effort);
    Work reroute(int ghost);
    Box boxAround(int ghost) const;

    const Problem& problem_;
    PriceMap prices_;
    Random random_{0};
    Routes routes_;
    std::vector<int> order_;
    std::size_t turn_ = 0;
    int reroutedInPass_ = 0;
    int colliding_;
    int passes_ = 0;
    int passesAtBegin_ = 0;
    std::vector<std::int64_t> blame_;
};

} // namespace triptych::ghosts
