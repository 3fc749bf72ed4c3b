#include "core/ghosts/search/tidy.h"

#include "core/ghosts/search/crowd_router.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/router.h"

#include <optional>

namespace triptych::ghosts {

/// An exact search for a ghost's route with the fewest moves around the routes that were added.
class Rerouter {
public:
    virtual ~Rerouter() = default;

    virtual void add(int ghost, Route& route) = 0;
    /// Replaces the route if that saves moves, and tells whether it did. Nothing on giving up.
    virtual std::optional<bool> improve(int ghost, Route& route, Work& effort, const Budget& budget) = 0;
};

namespace {

/// Looks only where a shorter route could lie, with a Router or a CrowdRouter.
template <typename AnyRouter>
class SparseRerouter final : public Rerouter {
public:
    SparseRerouter(const Problem& problem, int horizon) : router_(problem, horizon) {}

    void add(int /*ghost*/, Route& route) override { router_.add(route); }

    std::optional<bool> improve(int ghost, Route& route, Work& effort, const Budget& budget) override {
        router_.remove(route);
        Route shorter = router_.find(ghost, countMoves(route) - 1, budget);
        effort -= router_.lastEffort();
        const bool improves = !shorter.empty();
        if (improves)
            route = std::move(shorter);
        add(ghost, route);
        return router_.gaveUp() ? std::nullopt : std::optional(improves);
    }

private:
    AnyRouter router_;
};

/// Sweeps all cells at all times, which is quick in a small house however long and winding the routes are.
class DenseRerouter final : public Rerouter {
public:
    DenseRerouter(const Problem& problem, int horizon, const Budget& budget)
        : prices_(problem.maze, {.perUser = PriceMap::forbidden}), everywhere_{{0, 0}, problem.maze.size()} {
        prices_.setHorizon(horizon, budget);
    }

    void add(int ghost, Route& route) override {
        route.resize(prices_.horizon() + 1, Vertex{route.back()});
        prices_.add(ghost, route);
    }

    std::optional<bool> improve(int ghost, Route& route, Work& effort, const Budget& budget) override {
        if (budget.expired())
            return std::nullopt;
        prices_.remove(ghost, route);
        Route best = prices_.cheapestRoute(ghost, everywhere_, random_);
        effort -= prices_.effortFor(everywhere_);
        const bool improves = countMoves(best) < countMoves(route);
        if (improves)
            route = std::move(best);
        add(ghost, route);
        return improves;
    }

private:
    PriceMap prices_;
    Window everywhere_;
    Random random_{0};
};

/// Takes the best draft, tidies it to the end, and only then looks for a newer one.
class Tidier final : public Method {
public:
    explicit Tidier(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override { return tidying_ || known.draftSteps < takenSteps_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        if (!tidying_) {
            tidying_.emplace(problem_, known.draft);
            takenSteps_ = known.draftSteps;
        }
        const Tidying::State state = tidying_->work(effort, budget);
        if (state == Tidying::State::Unfinished)
            return {};
        Finding finding{.routes = tidying_->takeRoutes(), .isTidy = true};
        tidying_.reset();
        takenSteps_ = std::min(takenSteps_, makespanOf(finding.routes));
        return state == Tidying::State::Tidy ? std::move(finding) : Finding{};
    }

private:
    const Problem& problem_;
    std::optional<Tidying> tidying_;
    int takenSteps_ = never;
};

} // namespace

Tidying::Tidying(const Problem& problem, Routes routes)
    : problem_(problem), routes_(std::move(routes)), horizon_(makespanOf(routes_)) {}

Tidying::~Tidying() = default;

// Every change saves a move, so this ends, and it ends only after all ghosts in a row have kept their routes.
Tidying::State Tidying::work(Work effort, const Budget& budget) {
    const int count = problem_.maze.ghostCount();
    for (; settled_ < count; turn_ = (turn_ + 1) % count, ++settled_) {
        if (effort <= 0)
            return State::Unfinished;
        if (countMoves(routes_[turn_]) == problem_.distances.alone(turn_))
            continue;
        if (!rerouter_ && !prepare(budget))
            return State::GaveUp;
        const std::optional<bool> improved = rerouter_->improve(turn_, routes_[turn_], effort, budget);
        if (!improved)
            return State::GaveUp;
        if (*improved)
            settled_ = 0;
    }
    return State::Tidy;
}

bool Tidying::prepare(const Budget& budget) {
    constexpr int cellsPerGhostInCrowd = 8;
    const bool isCrowded = problem_.maze.size().area() <= cellsPerGhostInCrowd * problem_.maze.ghostCount();
    if (CrowdRouter::suits(problem_, horizon_))
        rerouter_ = std::make_unique<SparseRerouter<CrowdRouter>>(problem_, horizon_);
    else if (isCrowded && PriceMap::fits(problem_, horizon_))
        rerouter_ = std::make_unique<DenseRerouter>(problem_, horizon_, budget);
    else
        rerouter_ = std::make_unique<SparseRerouter<Router>>(problem_, horizon_);
    for (int ghost = 0; ghost < problem_.maze.ghostCount(); ++ghost) {
        if (budget.expired())
            return false;
        rerouter_->add(ghost, routes_[ghost]);
    }
    return true;
}

std::unique_ptr<Method> makeTidier(const Problem& problem) {
    return std::make_unique<Tidier>(problem);
}

} // namespace triptych::ghosts
