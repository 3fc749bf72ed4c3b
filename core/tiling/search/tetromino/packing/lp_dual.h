#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/packing/cost_model.h"

namespace triptych::tiling {

/// The dual of the LP relaxation of packing: weights for cells such that no piece weighs more than it costs
/// to lay, and no cell more than it costs to leave. Then no layout of any cells costs less than they weigh.
/// These come near the best by primal-dual steps (Chambolle and Pock 2011), and are made valid in integers.
class LpDual {
public:
    /// What a cost of 1 weighs.
    static constexpr std::int64_t unit = 1 << 16;

    /// `cells` must be whole regions, in reading order.
    LpDual(const Field& field, const CostModel& costs, std::span<const int> cells, Meter& meter);

    void improve(Work effort);

    std::int64_t of(int cell) const { return valid_[indexOf(cell)]; }
    /// No layout of all the cells costs less.
    int bound() const { return static_cast<int>((total_ + unit - 1) / unit); }

private:
    struct Option {
        std::array<int, 4> spots;
        float cost;
        float fraction = 0;
    };
    struct Spot {
        float limit;
        float options = 0;
        float weight = 0;
        float load = 0;
        float weightSum = 0;
    };

    int indexOf(int cell) const {
        return static_cast<int>(std::ranges::lower_bound(cells_, cell) - cells_.begin());
    }
    void step();
    void keepIfHeavier(float steps);

    std::span<const int> cells_;
    Meter& meter_;
    MemoryClaim claim_;
    std::vector<Option> options_;
    std::vector<Spot> spots_;
    std::vector<std::int64_t> valid_;
    std::int64_t total_ = 0;
};

} // namespace triptych::tiling
