#include "core/tree/food_column.h"

#include <algorithm>

namespace triptych::tree {

Sunlight::Sunlight(const Species& species)
    // A hair under the cost, so that three thirds make one.
    : enough(species.cost * (1 - 0x1p-44)) {
    double light = species.light;
    for (int shade = 0; shade < depth; ++shade) {
        gains[shade] = light * species.share;
        totals[shade + 1] = totals[shade] + gains[shade];
        light -= gains[shade];
    }
}

void FoodColumn::insert(int slot, BranchId branch) {
    if (slot < firstAwake_)
        wake();
    stores_.insert(stores_.begin() + slot, {.branch = branch});
}

std::span<FoodColumn::Store> FoodColumn::awakeForSeason() {
    if (missedCount_ == longestSleep)
        wake();
    if (missedCount_ == 0) {
        // Shade only deepens while a cell sleeps. Twice its present gain also covers any rounding.
        const auto staysPoor = [this](int slot) {
            const double most = 2 * longestSleep * sunlight_->gains[size() - 1 - slot];
            return stores_[slot].isFruit || stores_[slot].food + most < sunlight_->enough;
        };
        constexpr int alwaysAwake = 10;
        firstAwake_ = std::max(0, size() - Sunlight::depth);
        while (firstAwake_ < size() - alwaysAwake && staysPoor(firstAwake_))
            ++firstAwake_;
    }
    missed_[missedCount_++] = static_cast<std::int16_t>(size());
    return std::span(stores_).subspan(std::max(firstAwake_, size() - Sunlight::depth));
}

void FoodColumn::wake() {
    for (const int sizeThen : std::span(missed_).first(missedCount_))
        for (int slot = std::max(0, sizeThen - Sunlight::depth); slot < firstAwake_; ++slot)
            stores_[slot].food += sunlight_->gains[sizeThen - 1 - slot];
    missedCount_ = 0;
    firstAwake_ = 0;
}

} // namespace triptych::tree
