#pragma once

#include "core/common/random.h"
#include "core/tree/plot.h"
#include "core/tree/recipe.h"

#include <deque>
#include <vector>

namespace triptych::tree {

/// Where a branch stands, and how it hangs in the tree.
struct Branch {
    std::int16_t x = 0;
    std::int16_t y = 0;
    BranchId parent = noBranch;

    Cell place() const { return {x, y}; }
};

/// A tree's measures at the end of a season.
struct Census {
    /// All that were ever born, so also the next BranchId.
    int births = 1;
    int branches = 1;
    int fruit = 0;
    int left = 0;
    int right = 0;
    int top = 0;
    /// Food since season 0.
    double gathered = 0;
    double spent = 0;
    double pruned = 0;

    int height() const { return top + 1; }
    int width() const { return right - left + 1; }
};

/// What growth needs, beside the shape, to go on from a season. Deep inside the crown food hardly changes,
/// so only the changes since the checkpoint before are kept.
struct Checkpoint {
    static constexpr int interval = 64;

    Random random;
    std::vector<BranchId> changed;
    std::vector<double> food;
};

struct Offshoots {
    std::array<BranchId, 8> ids{};
    int count = 0;

    auto begin() const { return ids.begin(); }
    auto end() const { return ids.begin() + count; }
};

/// All the seasons of one tree.
struct History {
    History(Recipe grownFrom, int plannedSeasons) : recipe(std::move(grownFrom)), plot(plannedSeasons) {}

    Recipe recipe;
    Plot plot;
    /// By BranchId.
    std::deque<Branch> branches;
    /// By season.
    std::vector<Census> censuses;
    /// For season 0 and each multiple of Checkpoint::interval.
    std::vector<Checkpoint> checkpoints;

    int lastSeason() const { return static_cast<int>(censuses.size()) - 1; }
    /// Those that stand at the end of `season`.
    Offshoots offshootsOf(BranchId parent, int season) const;
    /// `branch` and all that grew from it, as they stand at the end of `season`.
    std::vector<BranchId> limbOf(BranchId branch, int season) const;
    std::size_t bytes() const;
};

/// The cells that an offshoot can stand on, seen from its parent.
inline constexpr std::array<Cell, 8> neighbours{
    {{-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

} // namespace triptych::tree
