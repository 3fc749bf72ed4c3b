#include "core/ghosts/search/ledger.h"

#include "core/ghosts/checker.h"
#include "core/ghosts/search/tidy.h"
#include "core/ghosts/wording.h"

#include <limits>
#include <stdexcept>

namespace triptych::ghosts {

Ledger::Ledger(const House& house, const Problem& problem, int mostSteps, const Request& request)
    : house_(house), problem_(problem), mostSteps_(mostSteps), request_(request),
      known_{.suspects = {problem.distances.farthestFirst(), house.ghostCount()}} {
    const int farthest = known_.suspects.ghosts.front();
    leastSteps_ = problem.distances.alone(farthest);
    const bool isSum = problem.objective == Objective::Sum && leastSteps_ != never;
    record(Finding{isSum ? Bound{problem.distances.sumAlone()} : Bound{leastSteps_, {farthest}}});
}

bool Ledger::isSettledBy(const Finding& finding) const {
    return std::max(known_.bound.steps, finding.bound.steps) >=
           std::min(known_.draftSteps, problem_.stepsOf(finding.routes));
}

std::optional<Plan> Ledger::check(const Finding& finding, const Budget& budget) const {
    const Routes& routes = finding.routes;
    // Tidying can end a plan early, but what is tidy for more steps is tidy for fewer.
    const int steps = makespanOf(routes);
    const bool isReady = finding.isTidy || !request_.tidies || problem_.objective == Objective::Sum;
    if (!isReady || problem_.stepsOf(routes) >= known_.planSteps || steps > mostSteps_)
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
    if (const int steps = problem_.stepsOf(finding.routes);
        steps < std::min(never, known_.draftSteps + int{finding.isTidy}) &&
        makespanOf(finding.routes) <= mostSteps_) {
        if (request_.onDraft && steps < known_.draftSteps)
            request_.onDraft(steps);
        known_.draft = std::move(finding.routes);
        known_.draftSteps = steps;
    }
    if (std::max(known_.bound.steps, finding.bound.steps) > known_.draftSteps)
        throw std::logic_error("the solver's lower bound contradicts its plan");
    if (finding.bound.steps > known_.bound.steps) {
        known_.bound = std::move(finding.bound);
        if (problem_.objective == Objective::Steps)
            leastSteps_ = known_.bound.steps;
        announce();
    }
}

void Ledger::record(std::optional<Plan> checked) {
    if (!checked || costOf(*checked, problem_.objective) >= known_.planSteps)
        return;
    plan_ = std::move(checked);
    known_.planSteps = costOf(*plan_, problem_.objective);
    announce();
    if (request_.onPlan && known_.planSteps > known_.bound.steps)
        request_.onPlan(outcomeWith(plan_));
}

void Ledger::announce() const {
    if (request_.onProgress && known_.bound.steps != never)
        request_.onProgress({known_.bound.steps, reasonFor(factOf(known_.bound, problem_)),
                             plan_ ? std::optional(known_.planSteps) : std::nullopt});
}

Outcome Ledger::outcomeWith(std::optional<Plan> plan) const {
    Fact fact = factOf(known_.bound, problem_);
    Outcome outcome{{Status::Impossible, 0, reasonFor(fact)}, std::move(fact), {}, problem_.objective};
    if (known_.bound.steps == never)
        return outcome;
    outcome.lowerBound = known_.bound.steps;
    outcome.status = !plan                                   ? Status::Unknown
                     : known_.planSteps > known_.bound.steps ? Status::Feasible
                                                             : Status::Optimal;
    outcome.plan = std::move(plan).value_or(Plan{});
    return outcome;
}

Outcome Ledger::close(const Budget& budget) && {
    if (known_.draftSteps < known_.planSteps && !budget.expired()) {
        Finding last{.routes = std::move(known_.draft)};
        if (request_.tidies && problem_.objective == Objective::Steps) {
            Tidying tidying(problem_, std::move(last.routes));
            last.isTidy = tidying.work(std::numeric_limits<Work>::max(), budget) == Tidying::State::Tidy;
            last.routes = tidying.takeRoutes();
        }
        record(check(last, budget));
    }
    Outcome outcome = outcomeWith(std::move(plan_));
    // Each method goes on for as long as it has room, so only memory ends a solve before its time.
    if (!isProved(outcome.status))
        outcome.limit = budget.expired() ? limitOf(budget) : Limit::Memory;
    return outcome;
}

} // namespace triptych::ghosts
