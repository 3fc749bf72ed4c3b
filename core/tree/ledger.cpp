#include "core/tree/ledger.h"

#include "core/tree/grower.h"

namespace triptych::tree {

std::optional<Ledger> ledgerAt(const History& history, int season, const Budget& budget) {
    Grower grower(history, std::max(season - 1, 0) / Checkpoint::interval, budget);
    Ledger ledger{season};
    while (grower.season() < season) {
        if (budget.expired())
            return std::nullopt;
        grower.growSeason(grower.season() + 1 == season ? &ledger.deeds : nullptr);
    }
    ledger.food = grower.food();
    return ledger;
}

} // namespace triptych::tree
