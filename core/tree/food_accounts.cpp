#include "core/tree/food_accounts.h"

#include "core/tree/grower.h"

#include <algorithm>

namespace triptych::tree {

std::optional<FoodAccounts> foodAccountsAt(const History& history, int season, const Budget& budget) {
    Grower grower(history.recipe, season);
    FoodAccounts accounts{season};
    while (grower.season() < season) {
        if (budget.expired())
            return std::nullopt;
        grower.growSeason(grower.season() + 1 == season ? &accounts.deeds : nullptr);
    }
    accounts.food = grower.food();
    accounts.fullness.resize(accounts.food.size());
    std::ranges::transform(accounts.food, accounts.fullness.begin(),
                           [cost = history.recipe.species.cost](double food) {
                               return static_cast<std::uint8_t>(std::clamp(food / cost, 0.0, 1.0) * 255);
                           });
    return accounts;
}

} // namespace triptych::tree
