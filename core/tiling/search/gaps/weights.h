#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/gaps/tariff.h"

namespace triptych::tiling {

/// Weights for cells such that no piece weighs more than it costs to lay, and no cell more than it costs to
/// leave. Then no layout of any cells costs less than they weigh. The best such weights are the dual of
/// laying pieces in fractions; these come near by primal-dual steps (Chambolle and Pock 2011), and are made
/// valid in integers.
class Weights {
public:
    /// What a cost of 1 weighs.
    static constexpr std::int64_t unit = 1 << 16;

    /// `cells` must be whole regions, in reading order.
    Weights(const Field& field, const Tariff& tariff, std::span<const int> cells, Meter& meter);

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
