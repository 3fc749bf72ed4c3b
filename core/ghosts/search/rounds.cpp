#include "core/ghosts/search/rounds.h"

#include "core/common/parallel.h"

#include <atomic>

namespace triptych::ghosts {

bool playRound(const Methods& methods, Ledger& ledger, Effort effort, const Budget& budget) {
    const Knowledge& known = ledger.known();
    std::vector<Method*> players;
    for (const auto& method : methods)
        if (method->canHelp(known))
            players.push_back(method.get());

    std::vector<Finding> findings(players.size());
    std::vector<std::optional<CheckedPlan>> plans(players.size());
    // A finding that settles the house makes those after it pointless, though not those before it.
    std::vector<std::atomic<bool>> isPointless(players.size());
    parallelFor(players.size(), threadCount(budget), [&](std::size_t index) {
        const Budget own{.interrupt = [&] { return isPointless[index] || budget.expired(); }};
        if (own.expired())
            return;
        findings[index] = players[index]->work(known, effort, own);
        plans[index] = ledger.prepare(std::move(findings[index].routes), own);
        const int steps = plans[index] ? plans[index]->plan.steps() : known.bestSteps;
        if (std::max(known.bound.steps, findings[index].bound.steps) >= steps)
            std::fill(isPointless.begin() + std::ptrdiff_t(index) + 1, isPointless.end(), true);
    });

    for (std::size_t index = 0; index < players.size() && !ledger.isSettled(); ++index) {
        ledger.record(std::move(findings[index].bound));
        ledger.record(std::move(plans[index]));
        ledger.suspect(std::move(findings[index].suspects));
    }
    return !players.empty();
}

} // namespace triptych::ghosts
