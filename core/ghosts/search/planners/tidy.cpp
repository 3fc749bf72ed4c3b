#include "core/ghosts/search/planners/tidy.h"

#include "core/common/parallel.h"
#include "core/ghosts/search/graph/ordering.h"
#include "core/ghosts/search/routing/bitset_router.h"
#include "core/ghosts/search/routing/price_map.h"

#include <atomic>
#include <optional>
#include <utility>

namespace triptych::ghosts {
namespace {

/// Takes the best draft, tidies it to the end, and only then looks for a newer one.
class Tidier final : public Method {
public:
    explicit Tidier(const Problem& problem) : problem_(problem) {}

    bool canHelp(const Knowledge& known) const override { return tidying_ || known.draftCost < takenSteps_; }

    Finding work(const Knowledge& known, Work effort, const Budget& budget) override {
        if (!tidying_) {
            tidying_.emplace(problem_, known.draft);
            takenSteps_ = known.draftCost;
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

// A crowd on a large map takes seconds to tidy. It goes in batches, for the threads to share, and the short
// ways first, which are quick to straighten and then out of the others' way.
Tidying::Tidying(const Problem& problem, Routes routes)
    : problem_(problem), routes_(std::move(routes)), horizon_(makespanOf(routes_)) {
    std::vector<int> ghosts = problem.maze.allGhosts();
    if (BitsetRouter::suits(problem, horizon_) && !PriceMap::fits(problem, horizon_)) {
        batchSize_ = tuning::tidyingBatch;
        ghosts = highestFirst(ghosts, [&](int ghost) { return -problem.distances.alone(ghost); });
    }
    queue_.assign(ghosts.begin(), ghosts.end());
}

Tidying::State Tidying::work(Work effort, const Budget& budget) {
    while (settled_ < queue_.size()) {
        if (effort <= 0)
            return State::Unfinished;
        const std::vector<int> batch = takeBatch();
        if (batch.empty())
            break;
        if (routers_.empty() && !prepare(budget))
            return State::GaveUp;
        std::vector<Routing> attempts = attempt(batch, budget);
        for (const Routing& attempt : attempts) {
            if (attempt.gaveUp)
                return State::GaveUp;
            effort -= attempt.effort;
        }
        adopt(batch, std::move(attempts));
    }
    return State::Tidy;
}

/// The next ghosts whose routes are not straight. They count as settled until a route changes.
std::vector<int> Tidying::takeBatch() {
    std::vector<int> batch;
    for (; batch.size() < batchSize_ && settled_ < queue_.size(); ++settled_) {
        const int ghost = queue_.front();
        queue_.pop_front();
        queue_.push_back(ghost);
        if (countMoves(routes_[ghost]) > problem_.distances.alone(ghost))
            batch.push_back(ghost);
    }
    return batch;
}

/// All attempts see the same plan, so it does not matter which thread makes which.
std::vector<Routing> Tidying::attempt(const std::vector<int>& batch, const Budget& budget) {
    std::vector<Routing> attempts(batch.size());
    std::atomic<std::size_t> next = 0;
    parallelFor(routers_.size(), static_cast<unsigned>(routers_.size()), [&](std::size_t copy) {
        Router& router = *routers_[copy];
        for (const auto& [ghost, route] : replaced_) {
            router.remove(ghost, route);
            router.add(ghost, routes_[ghost]);
        }
        for (std::size_t index = next++; index < batch.size(); index = next++) {
            const int ghost = batch[index];
            router.remove(ghost, routes_[ghost]);
            attempts[index] = router.find(ghost, countMoves(routes_[ghost]) - 1, budget);
            router.add(ghost, routes_[ghost]);
        }
    });
    replaced_.clear();
    return attempts;
}

/// A new route avoids all the old ones, but may collide with another new one. Its ghost then tries again.
void Tidying::adopt(const std::vector<int>& batch, std::vector<Routing> attempts) {
    for (std::size_t index = 0; index < batch.size(); ++index) {
        const int ghost = batch[index];
        Route& shorter = attempts[index].route;
        if (shorter.empty())
            continue;
        if (std::ranges::any_of(
                replaced_, [&](const auto& other) { return routesCollide(shorter, routes_[other.first]); })) {
            std::erase(queue_, ghost);
            queue_.push_front(ghost);
        } else {
            replaced_.emplace_back(ghost, std::exchange(routes_[ghost], std::move(shorter)));
        }
    }
    // A new route is the best around the old ones, so it settles only a ghost that went alone.
    if (!replaced_.empty())
        settled_ = batchSize_ == 1 ? 1 : 0;
}

bool Tidying::prepare(const Budget& budget) {
    routers_ = makeTidyingRouters(problem_, horizon_, budget);
    for (const auto& router : routers_)
        for (int ghost = 0; ghost < problem_.maze.ghostCount() && !budget.expired(); ++ghost)
            router->add(ghost, routes_[ghost]);
    return !budget.expired();
}

std::unique_ptr<Method> makeTidier(const Problem& problem) {
    return std::make_unique<Tidier>(problem);
}

} // namespace triptych::ghosts
