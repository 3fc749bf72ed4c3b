#pragma once

#include "core/tree/history.h"

#include <cmath>

namespace triptych::tree {

/// How much of a tree each branch carries in one season: itself and all that grew from it.
class Skeleton {
public:
    /// The logarithm of that number of cells, in eighths of a doubling from `tip`; 0 if it does not stand.
    using Weight = std::uint8_t;
    static constexpr Weight tip = 1;
    static constexpr int perDoubling = 8;

    Skeleton(const History& history, int season);

    static double cellsOf(Weight weight) {
        return weight == 0 ? 0 : std::exp2((weight - tip) / double{perDoubling});
    }

    int season() const { return season_; }
    /// By BranchId, for all that were born by then.
    const std::vector<Weight>& weights() const { return weights_; }
    Weight weightOf(BranchId branch) const { return branch < std::ssize(weights_) ? weights_[branch] : 0; }

private:
    int season_;
    std::vector<Weight> weights_;
};

/// History::limbOf() for the skeleton's season, in order of birth, and quicker for a large limb.
std::vector<BranchId> limbIn(const History& history, const Skeleton& skeleton, BranchId branch);

} // namespace triptych::tree
