#include "core/tree/ledger.h"

#include "core/tree/grower.h"

#include <algorithm>

namespace triptych::tree {

std::optional<Ledger> ledgerAt(const History& history, int season, const Budget& budget) {
    Grower grower(history.recipe, season);
    Ledger ledger{season};
    while (grower.season() < season) {
        if (budget.expired())
            return std::nullopt;
        grower.growSeason(grower.season() + 1 == season ? &ledger.deeds : nullptr);
    }
    ledger.food = grower.food();
    ledger.fullness.resize(ledger.food.size());
    std::ranges::transform(ledger.food, ledger.fullness.begin(),
                           [cost = history.recipe.species.cost](double food) {
                               return static_cast<std::uint8_t>(std::clamp(food / cost, 0.0, 1.0) * 255);
                           });
    return ledger;
}

} // namespace triptych::tree
