#include "core/ghosts/search/ledger.h"

#include "core/ghosts/checker.h"
#include "core/ghosts/search/tidy.h"

#include <stdexcept>

namespace triptych::ghosts {

Ledger::Ledger(const House& house, const Problem& problem, int mostSteps, const ProgressCallback& onProgress)
    : house_(house), problem_(problem), mostSteps_(mostSteps), onProgress_(onProgress),
      known_{.suspects = problem.distances.farthestFirst()} {}

std::optional<CheckedPlan> Ledger::prepare(Routes routes, const Budget& budget) const {
    int steps = makespanOf(routes);
    if (routes.empty() || steps >= known_.bestSteps || steps > mostSteps_)
        return std::nullopt;
    // Tidying can shorten the plan, but what is tidy for more steps is tidy for fewer.
    if (!tidy(problem_, routes, budget))
        return std::nullopt;
    steps = makespanOf(routes);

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
    if (budget.expired())
        return std::nullopt;
    return CheckedPlan{std::move(routes), std::move(plan)};
}

void Ledger::record(Bound bound) {
    if (bound.steps <= known_.bound.steps)
        return;
    known_.bound = std::move(bound);
    announce();
}

void Ledger::record(std::optional<CheckedPlan> checked) {
    if (!checked || checked->plan.steps() >= known_.bestSteps)
        return;
    known_.best = std::move(checked->routes);
    plan_ = std::move(checked->plan);
    known_.bestSteps = plan_.steps();
    announce();
}

void Ledger::suspect(std::vector<int> ghosts) {
    if (!ghosts.empty())
        known_.suspects = std::move(ghosts);
}

void Ledger::announce() const {
    if (known_.bound.steps > known_.bestSteps)
        throw std::logic_error("the solver's lower bound contradicts its plan");
    if (onProgress_ && known_.bound.steps != never)
        onProgress_({known_.bound.steps, reasonFor(known_.bound, problem_.maze),
                     known_.best.empty() ? std::nullopt : std::optional(known_.bestSteps)});
}

Solution Ledger::close() && {
    Reason reason = reasonFor(known_.bound, problem_.maze);
    if (known_.bound.steps == never)
        return {Status::Impossible, 0, std::move(reason)};
    const Status status = isSettled()           ? Status::Optimal
                          : known_.best.empty() ? Status::Unknown
                                                : Status::Feasible;
    return {status, known_.bound.steps, std::move(reason), std::move(plan_)};
}

} // namespace triptych::ghosts
