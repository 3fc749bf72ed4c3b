#include "core/ghosts/search/routing/router.h"

#include "core/common/parallel.h"
#include "core/ghosts/search/routing/bitset_router.h"
#include "core/ghosts/search/routing/price_map.h"
#include "core/ghosts/search/routing/sipp.h"

namespace triptych::ghosts {
namespace {

class SippRouter final : public Router {
public:
    SippRouter(const Problem& problem, int horizon) : sipp_(problem), horizon_(horizon) {}

    void add(int ghost, const Route& route) override { sipp_.table().add(route, ghost); }
    void remove(int /*ghost*/, const Route& route) override { sipp_.table().remove(route); }
    Routing find(int ghost, int mostMoves, const Budget& budget) override {
        return sipp_.withFewestMoves(ghost, horizon_, mostMoves, budget);
    }

private:
    Sipp sipp_;
    int horizon_;
};

/// Sweeps all cells at all times, which is quick in a small house however long and winding the routes are.
class SweepRouter final : public Router {
public:
    SweepRouter(const Problem& problem, int horizon, const Budget& budget)
        : prices_(problem.maze, {.perUser = PriceMap::forbidden}), everywhere_{{0, 0}, problem.maze.size()} {
        prices_.setHorizon(horizon, budget);
    }

    void add(int ghost, const Route& route) override { prices_.add(ghost, padded(route)); }
    void remove(int ghost, const Route& route) override { prices_.remove(ghost, padded(route)); }
    Routing find(int ghost, int mostMoves, const Budget& budget) override {
        const Route best = prices_.cheapestRoute(ghost, everywhere_, random_);
        return {countMoves(best) <= mostMoves ? best : Route{}, prices_.effortFor(everywhere_),
                budget.expired()};
    }

private:
    Route padded(Route route) const {
        route.resize(prices_.horizon() + 1, Vertex{route.back()});
        return route;
    }

    PriceMap prices_;
    Box everywhere_;
    Random random_{0};
};

} // namespace

std::unique_ptr<Router> makeRouter(const Problem& problem, int horizon) {
    if (BitsetRouter::suits(problem, horizon))
        return std::make_unique<BitsetRouter>(problem, horizon);
    return std::make_unique<SippRouter>(problem, horizon);
}

std::vector<std::unique_ptr<Router>> makeTidyingRouters(const Problem& problem, int horizon,
                                                        const Budget& budget) {
    std::vector<std::unique_ptr<Router>> routers;
    const bool isPacked =
        problem.maze.size().area() <= tuning::mostCellsPerGhostForSweeps * problem.maze.ghostCount();
    if (BitsetRouter::suits(problem, horizon)) {
        const int copies =
            std::min<int>(BitsetRouter::mostCopies(problem, horizon), int(threadCount(budget)));
        while (std::ssize(routers) < copies)
            routers.push_back(std::make_unique<BitsetRouter>(problem, horizon));
    } else if (isPacked && PriceMap::fits(problem, horizon)) {
        routers.push_back(std::make_unique<SweepRouter>(problem, horizon, budget));
    } else {
        routers.push_back(std::make_unique<SippRouter>(problem, horizon));
    }
    return routers;
}

} // namespace triptych::ghosts
