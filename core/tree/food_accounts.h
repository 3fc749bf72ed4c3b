#pragma once

#include "core/common/budget.h"
#include "core/tree/history.h"

#include <optional>
#include <vector>

namespace triptych::tree {

/// One use of a rule by one branch.
struct Deed {
    enum class Kind : std::uint8_t {
        Gathered, ///< `food` from the light, under `count` cells
        Received, ///< `food` from its parent
        Grew,     ///< paid `food` for `offshoot`, one of `count` patterns with room
        Shared,   ///< gave `food` to each of `count` offshoots
        Ripened,  ///< became fruit, keeping `food`
    };

    Kind kind;
    BranchId branch;
    double food;
    int count = 0;
    BranchId offshoot = noBranch;
    /// What the branch had before, except for Gathered.
    double stock = 0;
    /// For Grew, a bit for each of the branch's patterns that had room.
    std::uint32_t freePatterns = 0;
};

/// The food of one season.
struct FoodAccounts {
    int season = 0;
    /// By BranchId, at the season's end.
    std::vector<double> food;
    /// The same in 255ths of a branch's cost, at most 255: small enough to stay in the cache while painting.
    std::vector<std::uint8_t> fullness;
    /// In the order they happened.
    std::vector<Deed> deeds;
};

/// Grows the tree again, since no food is kept. Nothing if the budget ends first.
std::optional<FoodAccounts> foodAccountsAt(const History& history, int season, const Budget& budget = {});

} // namespace triptych::tree
