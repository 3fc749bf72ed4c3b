#include "core/ghosts/search/negotiation.h"

#include <functional>

namespace triptych::ghosts {

Negotiation::Negotiation(const Problem& problem)
    : problem_(problem), prices_(problem.maze), blame_(problem.maze.ghostCount(), 0) {}

bool Negotiation::fits(const Problem& problem, int horizon) {
    // Longer routes could cost more than the price map can count.
    constexpr int longestHorizon = 8000;
    return horizon <= longestHorizon && PriceMap::bytesFor(problem.maze, horizon) <= problem.searchBytes;
}

void Negotiation::begin(int horizon, Routes routes, const Budget& budget) {
    for (const Route& route : routes_)
        prices_.remove(route);
    routes_.clear();
    if (!prices_.setHorizon(horizon, budget))
        return;
    routes_ = std::move(routes);
    routes_.resize(problem_.maze.ghostCount());
    for (Route& route : routes_) {
        if (route.empty() || lastMove(route) > horizon)
            route.clear();
        else
            route.resize(horizon + 1, Vertex{route.back()});
        prices_.add(route);
    }
    order_ = problem_.distances.farthestFirst();
    turn_ = 0;
    reroutedInPass_ = 0;
}

bool Negotiation::settle(Effort& effort, const Budget& budget) {
    const Effort checkEffort = 20 + 4 * Effort{horizon()};
    const Effort routeEffort = Effort{horizon()} * (60 + problem_.maze.size().area() / 2);
    if (budget.expired())
        return false;
    while (effort > 0) {
        if (turn_ == order_.size()) {
            if (reroutedInPass_ == 0)
                return true;
            beginPass(effort);
        }
        const int ghost = order_[turn_++];
        const int collisions = prices_.chargeCollisions(routes_[ghost]);
        effort -= checkEffort;
        if (collisions == 0 && !routes_[ghost].empty())
            continue;
        if (budget.expired())
            return false;
        blame_[ghost] += 256;
        reroute(ghost);
        effort -= routeEffort;
    }
    return false;
}

void Negotiation::beginPass(Effort& effort) {
    static const int passesPerFade = 100;
    if (++passes_ % passesPerFade == 0) {
        prices_.fadeHistory();
        effort -= 3 * Effort{horizon()} * problem_.maze.size().area();
        for (std::int64_t& blame : blame_)
            blame -= blame / 8;
    }
    random_.shuffle(order_);
    turn_ = 0;
    reroutedInPass_ = 0;
}

void Negotiation::reroute(int ghost) {
    ++reroutedInPass_;
    prices_.remove(routes_[ghost]);
    routes_[ghost] = prices_.cheapestRoute(ghost, random_);
    prices_.add(routes_[ghost]);
    if (routes_[ghost].empty())
        prices_.fadeHistory();
}

std::vector<int> Negotiation::suspects() const {
    std::vector<int> ghosts = problem_.distances.farthestFirst();
    std::ranges::stable_sort(ghosts, std::greater{}, [&](int ghost) { return blame_[ghost]; });
    return ghosts;
}

} // namespace triptych::ghosts
