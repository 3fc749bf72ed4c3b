#pragma once

#include "core/ghosts/search/method.h"
#include "core/ghosts/solve.h"

#include <optional>

namespace triptych::ghosts {

/// A plan that is tidy and has passed the checker, in both its forms.
struct CheckedPlan {
    Routes routes;
    Plan plan;
};

/// The best bound and plan of a solve. The plan is ready to hand out at every moment, so Stop has nothing to
/// wait for.
class Ledger {
public:
    /// Takes no plan of more than `mostSteps` steps, which would not fit in memory.
    Ledger(const House& house, const Problem& problem, int mostSteps, const ProgressCallback& onProgress);

    const Knowledge& known() const { return known_; }
    bool isSettled() const { return known_.bound.steps >= known_.bestSteps; }

    /// Tidies and checks a method's plan. Nothing if it is no improvement, or a limit came first. Any thread
    /// may call it while nothing is being recorded. Throws std::logic_error if the checker finds a fault.
    std::optional<CheckedPlan> prepare(Routes routes, const Budget& budget) const;

    void record(Bound bound);
    void record(std::optional<CheckedPlan> checked);
    void suspect(std::vector<int> ghosts);

    Solution close() &&;

private:
    void announce() const;

    const House& house_;
    const Problem& problem_;
    int mostSteps_;
    const ProgressCallback& onProgress_;
    Knowledge known_;
    Plan plan_;
};

} // namespace triptych::ghosts
