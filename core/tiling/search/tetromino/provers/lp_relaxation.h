#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/cost_model.h"
#include "core/tiling/search/tetromino/model/range.h"

#include <limits>

namespace triptych::tiling {

/// The LP relaxation of laying pieces, in which they may be laid in fractions, and a bound from its dual.
///
/// The dual gives each cell and kind a weight, such that no piece, with its kind, weighs more than it costs
/// to lay, and no cell more than it costs to leave. Then no layout costs less than the cells and the lightest
/// counts in the range weigh. That holds whatever the origin of the weights, and they are checked in
/// integers. Where pieces are free and gaps are forbidden, a positive bound is a Farkas certificate.
///
/// The weights come from iterative proportional fitting (Deming and Stephan 1940). In turn each cell scales
/// the fractions over it to a sum of 1, each kind scales its own into its range, and each fraction shrinks by
/// its cost. The logarithms of the factors then drift along just such weights.
class LpRelaxation {
public:
    /// What a cost of 1 weighs.
    static constexpr std::int64_t unit = std::int64_t{1} << 21;

    /// `cells` must be whole regions, at least one, in reading order.
    LpRelaxation(const Field& field, const CostModel& costs, std::span<const int> cells, Meter& meter,
                 const Range& wanted = Range::between(0, std::numeric_limits<int>::max()));

    /// Ends early once the bound is `enough`.
    void improve(Work effort, int enough);

    /// No layout of all the cells with counts in the range costs less.
    int bound() const;
    /// Where no range is given, kinds weigh nothing, and so no layout of any cells costs less than they
    /// weigh.
    std::int64_t weightOf(int cell) const { return best_.weights[indexOf(cell)]; }

private:
    struct Option {
        double fraction = 0;
        int kind = 0;
        int cost = 0;
    };
    struct Spot {
        /// The options that cover it.
        std::vector<int> options;
        int costOfGap = 0;
        /// The fraction that is left uncovered, and what a round leaves of that.
        double gap = 0;
        double shrinkage = 0;
        /// The product of its factors since the last check.
        double drift = 1;
    };
    struct Dual {
        /// Of the cells.
        std::vector<std::int64_t> weights;
        std::int64_t total = 0;
    };

    int indexOf(int cell) const { return indices_[cell - firstCell_]; }
    void scaleCells();
    void scaleKinds();
    Dual dualOfDrift(std::int64_t perCost) const;

    Range wanted_;
    Meter& meter_;
    MemoryClaim claim_;
    int firstCell_;
    std::vector<int> indices_;
    std::vector<Option> options_;
    std::vector<Spot> spots_;
    std::array<double, tetrominoCount> kindDrift_{};
    std::array<double, tetrominoCount> kindFactors_{};
    Dual best_;
};

/// Whether `cells` provably have no tiling within `wanted`. False also when `effort` did not suffice to tell.
bool lpRefutes(const Field& field, std::span<const int> cells, const Range& wanted, Work effort,
               Meter& meter);

} // namespace triptych::tiling
