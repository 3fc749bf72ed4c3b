#pragma once

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/price_map.h"

namespace triptych::ghosts {

/// Looks for a plan within a fixed horizon by negotiated congestion (McMurchie and Ebeling 1995). Every ghost
/// holds a route that may collide; colliding ghosts take their cheapest route again and again, while the
/// places where they collide grow dearer. It can find a plan, but never prove that there is none.
class Negotiation {
public:
    explicit Negotiation(const Problem& problem);

    static bool fits(const Problem& problem, int horizon);

    int horizon() const { return prices_.horizon(); }
    /// Starts from those of `routes` that end by the horizon, which no ghost's distance alone may exceed.
    void begin(int horizon, Routes routes, const Budget& budget);
    /// Works until no routes collide, which it then reports, or until `effort` is used up.
    bool settle(Effort& effort, const Budget& budget);

    const Routes& routes() const { return routes_; }
    /// All ghosts, those that collided most of late first.
    std::vector<int> suspects() const;

private:
    void beginPass(Effort& effort);
    void reroute(int ghost);

    const Problem& problem_;
    PriceMap prices_;
    Random random_{0};
    Routes routes_;
    std::vector<int> order_;
    std::size_t turn_ = 0;
    int reroutedInPass_ = 0;
    int passes_ = 0;
    std::vector<std::int64_t> blame_;
};

} // namespace triptych::ghosts
