#pragma once

#include "core/tree/food_accounts.h"

namespace triptych::tree {

/// One season, cut into steps to watch: the light, one depth of shade at a time; each branch's deeds in their
/// order; and the season's end.
struct Story {
    /// The light of all depths from this one on is a single step.
    static constexpr int lastLightStep = 6;

    /// A branch's turn, and the deeds in it.
    struct Turn {
        BranchId branch = noBranch;
        /// The first step after which it has enough to act, and its last step.
        int fedAt = 0;
        int endsAt = 0;
    };

    int season = 0;
    /// Step n, from 1 to this, lights the cells under n - 1 others.
    int lightSteps = 0;
    /// The Gathered deeds, column by column from the top.
    std::vector<Deed> light;
    /// The Grew, Shared and Ripened deeds, a step each.
    std::vector<Deed> deeds;
    std::vector<Turn> turns;

    /// Step 0 is the end of the season before.
    int lastStep() const { return lightSteps + static_cast<int>(deeds.size()) + 1; }
    /// Null for the steps before and after the deeds.
    const Deed* deedAt(int step) const {
        return step > lightSteps && step < lastStep() ? &deeds[step - lightSteps - 1] : nullptr;
    }
};

/// Of a season from 1 on.
Story storyOf(const FoodAccounts& accounts, const Species& species);

} // namespace triptych::tree
