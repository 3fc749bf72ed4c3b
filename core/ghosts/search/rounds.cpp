#include "core/ghosts/search/rounds.h"

#include "core/common/parallel.h"

#include <atomic>

namespace triptych::ghosts {

bool playRound(Methods& methods, Ledger& ledger, Work effort, const Budget& budget) {
    const Knowledge& known = ledger.known();
    std::erase_if(methods, [&](const auto& method) { return method->isSpent(known); });
    std::vector<Method*> players;
    for (const auto& method : methods)
        if (method->canHelp(known))
            players.push_back(method.get());

    std::vector<Finding> findings(players.size());
    std::vector<std::optional<Plan>> plans(players.size());
    // A finding that settles the house makes those after it pointless, though not those before it.
    std::vector<std::atomic<bool>> isPointless(players.size());
    parallelFor(players.size(), threadCount(budget), [&](std::size_t index) {
        const Budget own{.threads = budget.threads,
                         .interrupt = [&] { return isPointless[index] || budget.expired(); }};
        if (own.expired())
            return;
        const Finding& finding = findings[index] = players[index]->work(known, effort, own);
        plans[index] = ledger.check(finding, own);
        if (ledger.isSettledBy(finding))
            std::fill(isPointless.begin() + std::ptrdiff_t(index) + 1, isPointless.end(), true);
    });

    for (std::size_t index = 0; index < players.size() && !ledger.isSettled(); ++index) {
        ledger.record(std::move(findings[index]));
        ledger.record(std::move(plans[index]));
    }
    return !players.empty();
}

} // namespace triptych::ghosts
