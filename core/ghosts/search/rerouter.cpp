#include "core/ghosts/search/rerouter.h"

#include "core/common/parallel.h"
#include "core/ghosts/search/crowd_router.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/router.h"

namespace triptych::ghosts {
namespace {

/// Looks only where a shorter route could lie, with a Router or a CrowdRouter.
template <typename AnyRouter>
class SparseRerouter final : public Rerouter {
public:
    SparseRerouter(const Problem& problem, int horizon) : router_(problem, horizon) {}

    void add(int /*ghost*/, const Route& route) override { router_.add(route); }
    void remove(int /*ghost*/, const Route& route) override { router_.remove(route); }

private:
    Attempt search(int ghost, int mostMoves, const Budget& budget) override {
        return {router_.find(ghost, mostMoves, budget), router_.lastEffort(), router_.gaveUp()};
    }

    AnyRouter router_;
};

/// Sweeps all cells at all times, which is quick in a small house however long and winding the routes are.
class DenseRerouter final : public Rerouter {
public:
    DenseRerouter(const Problem& problem, int horizon, const Budget& budget)
        : prices_(problem.maze, {.perUser = PriceMap::forbidden}), everywhere_{{0, 0}, problem.maze.size()} {
        prices_.setHorizon(horizon, budget);
    }

    void add(int ghost, const Route& route) override { prices_.add(ghost, padded(route)); }
    void remove(int ghost, const Route& route) override { prices_.remove(ghost, padded(route)); }

private:
    Route padded(Route route) const {
        route.resize(prices_.horizon() + 1, Vertex{route.back()});
        return route;
    }

    Attempt search(int ghost, int mostMoves, const Budget& budget) override {
        const Route best = prices_.cheapestRoute(ghost, everywhere_, random_);
        return {countMoves(best) <= mostMoves ? best : Route{}, prices_.effortFor(everywhere_),
                budget.expired()};
    }

    PriceMap prices_;
    Window everywhere_;
    Random random_{0};
};

} // namespace

std::vector<std::unique_ptr<Rerouter>> makeRerouters(const Problem& problem, int horizon,
                                                     const Budget& budget) {
    std::vector<std::unique_ptr<Rerouter>> rerouters;
    constexpr int cellsPerGhostInCrowd = 8;
    const bool isCrowded = problem.maze.size().area() <= cellsPerGhostInCrowd * problem.maze.ghostCount();
    if (CrowdRouter::suits(problem, horizon)) {
        const int copies = std::min<int>(CrowdRouter::mostCopies(problem, horizon), int(threadCount(budget)));
        while (std::ssize(rerouters) < copies)
            rerouters.push_back(std::make_unique<SparseRerouter<CrowdRouter>>(problem, horizon));
    } else if (isCrowded && PriceMap::fits(problem, horizon)) {
        rerouters.push_back(std::make_unique<DenseRerouter>(problem, horizon, budget));
    } else {
        rerouters.push_back(std::make_unique<SparseRerouter<Router>>(problem, horizon));
    }
    return rerouters;
}

} // namespace triptych::ghosts
