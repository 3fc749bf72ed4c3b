#include "core/ghosts/search/ledger.h"

#include "core/ghosts/checker.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/tidy.h"
#include "core/ghosts/wording.h"

#include <limits>
#include <stdexcept>

namespace triptych::ghosts {

Ledger::Ledger(const House& house, const Problem& problem, int mostSteps, const ProgressCallback& onProgress)
    : house_(house), problem_(problem), mostSteps_(mostSteps), onProgress_(onProgress),
      known_{.suspects = {problem.distances.farthestFirst(), house.ghostCount()}} {}

std::optional<Plan> Ledger::check(const Routes& routes, const Budget& budget) const {
    // Tidying can end a plan early, but what is tidy for more steps is tidy for fewer.
    const int steps = makespanOf(routes);
    if (steps >= known_.planSteps)
        return std::nullopt;
    Plan plan;
    for (const Route& route : routes) {
        if (budget.expired())
            return std::nullopt;
        Path& path = plan.paths.emplace_back(steps + 1);
        for (int time = 0; time <= steps; ++time)
            path[time] = problem_.maze.cellOf(vertexAt(route, time));
    }
    if (const auto faults = findFaults(house_, plan, budget); !faults.empty())
        throw std::logic_error("the solver made an illegal plan. " + faults.front().sentence);
    return budget.expired() ? std::nullopt : std::optional(std::move(plan));
}

void Ledger::record(Finding finding) {
    if (!finding.suspects.ghosts.empty())
        known_.suspects = std::move(finding.suspects);
    if (const int steps = makespanOf(finding.routes);
        !finding.routes.empty() && steps < known_.draftSteps + int{finding.isTidy} && steps <= mostSteps_) {
        known_.draft = std::move(finding.routes);
        known_.draftSteps = steps;
    }
    if (std::max(known_.bound.steps, finding.bound.steps) > known_.draftSteps)
        throw std::logic_error("the solver's lower bound contradicts its plan");
    if (finding.bound.steps > known_.bound.steps) {
        known_.bound = std::move(finding.bound);
        announce();
    }
}

void Ledger::record(std::optional<Plan> checked) {
    if (!checked || checked->steps() >= known_.planSteps)
        return;
    plan_ = std::move(checked);
    known_.planSteps = plan_->steps();
    announce();
}

void Ledger::announce() const {
    if (onProgress_ && known_.bound.steps != never)
        onProgress_({known_.bound.steps, reasonFor(factOf(known_.bound, problem_)),
                     plan_ ? std::optional(plan_->steps()) : std::nullopt});
}

/// Negotiation never gives up, so a solve that ends by itself without a proof had no room for it.
Limit Ledger::limitReached(const Budget& budget) const {
    if (budget.expired())
        return limitOf(budget);
    const bool isTooLong = known_.bound.steps > PriceMap::longestHorizon();
    return isTooLong && problem_.distances.hasTables() && !isSettled() ? Limit::Size : Limit::Memory;
}

Outcome Ledger::close(const Budget& budget) && {
    if (known_.draftSteps < known_.planSteps && !budget.expired()) {
        Tidying tidying(problem_, std::move(known_.draft));
        if (tidying.work(std::numeric_limits<Work>::max(), budget) == Tidying::State::Tidy)
            record(check(tidying.takeRoutes(), budget));
    }
    Fact fact = factOf(known_.bound, problem_);
    if (known_.bound.steps == never)
        return {{Status::Impossible, 0, reasonFor(fact)}, std::move(fact)};
    Outcome outcome{{Status::Unknown, known_.bound.steps, reasonFor(fact)}, std::move(fact)};
    if (plan_) {
        outcome.status = plan_->steps() == known_.bound.steps ? Status::Optimal : Status::Feasible;
        outcome.plan = std::move(*plan_);
    }
    if (!isProved(outcome.status))
        outcome.limit = limitReached(budget);
    return outcome;
}

} // namespace triptych::ghosts
