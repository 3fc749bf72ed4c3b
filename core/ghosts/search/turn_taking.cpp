#include "core/ghosts/search/turn_taking.h"

#include "core/ghosts/search/crowd_router.h"
#include "core/ghosts/search/method.h"
#include "core/ghosts/search/ordering.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/router.h"

#include <optional>

namespace triptych::ghosts {
namespace {

/// Prioritised planning: each ghost takes a route around those before it, by the lower bound if it can.
/// Ghosts that come late or find no route go first in the next pass.
class TurnTaking final : public Method {
public:
    explicit TurnTaking(const Problem& problem)
        : problem_(problem), order_(problem.distances.farthestFirst()) {
        // In a crowd a failing search is dear, so LaCAM gets the time to walk the longest way twice.
        if (problem.hasCrowd() && problem.distances.hasTables())
            credit_ = -300 * std::ssize(order_) * problem.distances.alone(order_.front());
    }

    bool canHelp(const Knowledge& known) const override {
        // It waits while a draft is being tidied, since there may be no room for two timetables.
        return known.draftSteps == known.planSteps && !PriceMap::fits(problem_, known.bound.steps);
    }

    /// Without tables, more memory would help where more passes do not.
    bool isSpent(const Knowledge& /*known*/) const override {
        constexpr int mostPasses = 200;
        return passes_ >= mostPasses && !problem_.distances.hasTables();
    }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        credit_ = std::min<Work>(credit_, 0) + effort;
        if (credit_ <= 0)
            return {};
        if (!router_)
            beginPass();
        while (turn_ < order_.size() && credit_ > 0 && !budget.expired())
            credit_ -= takeTurn(order_[turn_++], known, budget);
        return turn_ < order_.size() ? Finding{} : endPass();
    }

private:
    void beginPass() {
        router_.emplace(problem_, never);
        routes_.assign(order_.size(), {});
        isLate_.assign(order_.size(), false);
        turn_ = 0;
    }

    Work takeTurn(int ghost, const Knowledge& known, const Budget& budget) {
        Route& route = routes_[ghost];
        router_->setHorizon(known.bound.steps);
        route = router_->find(ghost, never, budget);
        Work effort = router_->lastEffort();
        isLate_[ghost] = route.empty();
        if (route.empty()) {
            router_->setHorizon(known.draftSteps - 1);
            route = router_->find(ghost, never, budget);
            effort += router_->lastEffort();
        }
        router_->add(route);
        return effort;
    }

    Finding endPass() {
        // Orders soon come round again.
        constexpr int passesPerShuffle = 20;
        if (++passes_ % passesPerShuffle == 0)
            random_.shuffle(order_);
        router_.reset();
        order_ = highestFirst(order_, [&](int ghost) { return bool{isLate_[ghost]}; });
        Routes routes = std::move(routes_);
        return isComplete(routes) ? Finding{.routes = std::move(routes)} : Finding{};
    }

    const Problem& problem_;
    std::vector<int> order_;
    std::optional<Router> router_;
    Routes routes_;
    std::vector<bool> isLate_;
    std::size_t turn_ = 0;
    std::int64_t passes_ = 0;
    Random random_{0};
    /// Negative when earlier rounds took more than their share.
    Work credit_ = 0;
};

template <typename AnyRouter>
Routes sketchWith(const Problem& problem, int horizon, const Budget& budget) {
    AnyRouter router(problem, horizon);
    Routes routes(problem.maze.ghostCount());
    for (const int ghost : problem.distances.farthestFirst()) {
        routes[ghost] = router.find(ghost, never, budget);
        router.add(routes[ghost]);
    }
    return routes;
}

} // namespace

Routes sketchPlan(const Problem& problem, int horizon, const Budget& budget) {
    return CrowdRouter::suits(problem, horizon) ? sketchWith<CrowdRouter>(problem, horizon, budget)
                                                : sketchWith<Router>(problem, horizon, budget);
}

std::unique_ptr<Method> makeTurnTaking(const Problem& problem) {
    return std::make_unique<TurnTaking>(problem);
}

} // namespace triptych::ghosts
