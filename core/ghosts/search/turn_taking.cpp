#include "core/ghosts/search/method.h"
#include "core/ghosts/search/router.h"

#include <optional>

namespace triptych::ghosts {
namespace {

/// Prioritised planning: each ghost takes a route around those before it, by the lower bound if it can.
/// Ghosts that come late or find no route go first in the next pass.
class TurnTaking final : public Method {
public:
    explicit TurnTaking(const Problem& problem)
        : problem_(problem), order_(problem.distances.farthestFirst()) {}

    bool canHelp(const Knowledge& /*known*/) const override { return passes_ < mostPasses(); }

    Finding work(const Knowledge& known, Effort effort, const Budget& budget) override {
        if (!router_)
            beginPass();
        const Effort end = router_->arrivalCount() + effort / effortPerArrival;
        while (turn_ < order_.size() && router_->arrivalCount() <= end && !budget.expired())
            takeTurn(order_[turn_++], known, budget);
        return turn_ < order_.size() ? Finding{} : endPass();
    }

private:
    static constexpr Effort effortPerArrival = 60;

    /// Where stronger methods fit in memory, they make better use of the time.
    int mostPasses() const { return problem_.maze.size().area() <= 128 * 128 ? 1 : 50; }

    void beginPass() {
        router_.emplace(problem_);
        routes_.assign(order_.size(), {});
        isLate_.assign(order_.size(), false);
        turn_ = 0;
    }

    void takeTurn(int ghost, const Knowledge& known, const Budget& budget) {
        Route& route = routes_[ghost];
        route = router_->find(ghost, known.bound.steps, never, budget);
        isLate_[ghost] = route.empty();
        if (route.empty())
            route = router_->find(ghost, known.bestSteps - 1, never, budget);
        if (route.empty() && passes_ + 1 == mostPasses())
            turn_ = order_.size();
        router_->timetable().add(route);
    }

    Finding endPass() {
        ++passes_;
        router_.reset();
        std::ranges::stable_partition(order_, [&](int ghost) { return bool{isLate_[ghost]}; });
        Routes routes = std::move(routes_);
        return isComplete(routes) ? Finding{.routes = std::move(routes)} : Finding{};
    }

    const Problem& problem_;
    std::vector<int> order_;
    std::optional<Router> router_;
    Routes routes_;
    std::vector<bool> isLate_;
    std::size_t turn_ = 0;
    int passes_ = 0;
};

} // namespace

std::unique_ptr<Method> makeTurnTaking(const Problem& problem) {
    return std::make_unique<TurnTaking>(problem);
}

} // namespace triptych::ghosts
