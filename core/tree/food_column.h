#pragma once

#include "core/tree/plot.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace triptych::tree {

/// What a species' light gives, and what it takes to act.
struct Sunlight {
    static constexpr int depth = 64;

    explicit Sunlight(const Species& species);

    /// What a cell gains under 0, 1, 2... others.
    std::array<double, depth> gains{};
    /// What a column of 0, 1, 2... cells gains in all.
    std::array<double, depth + 1> totals{};
    /// The least food that pays for a branch.
    double enough;
};

/// The food of one column's standing cells, by slot, lowest first.
///
/// Lighting the top 64 cells of every column each season would overflow the processor's cache. But most of
/// them lie so deep that they cannot have enough for a good while, and nothing looks at them. For those, the
/// column only notes its height each season, and catches up later: when one of them is needed, or before
/// any of them could have had enough. Each cell still gets the same additions in the same order.
class FoodColumn {
public:
    struct Store {
        double food = 0;
        BranchId branch = noBranch;
        bool isFruit = false;
    };

    explicit FoodColumn(const Sunlight& sunlight) : sunlight_(&sunlight) {}

    int size() const { return static_cast<int>(stores_.size()); }
    BranchId branchAt(int slot) const { return stores_[slot].branch; }

    Store& operator[](int slot) {
        if (slot < firstAwake_)
            wake();
        return stores_[slot];
    }
    /// Up to date, and free to change.
    std::vector<Store>& all() {
        wake();
        return stores_;
    }
    void insert(int slot, BranchId branch);

    /// Begins a season, and returns the top cells, lowest first, whose light the caller must add.
    std::span<Store> awakeForSeason();

private:
    static constexpr int longestSleep = 16;

    void wake();

    const Sunlight* sunlight_;
    std::vector<Store> stores_;
    /// The cells below this slot lack the light of the seasons in `missed_`.
    int firstAwake_ = 0;
    int missedCount_ = 0;
    /// The column's size in each of those seasons.
    std::array<std::int16_t, longestSleep> missed_{};
};

} // namespace triptych::tree
