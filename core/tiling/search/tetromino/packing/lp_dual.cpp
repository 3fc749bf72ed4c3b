#include "core/tiling/search/tetromino/packing/lp_dual.h"

#include <numeric>
#include <utility>

namespace triptych::tiling {

LpDual::LpDual(const Field& field, const CostModel& costs, std::span<const int> cells, Meter& meter)
    : cells_(cells), meter_(meter), claim_(meter, 2 * sizeof(Option) * field.placementsOn(cells)),
      valid_(cells.size()) {
    for (const int cell : cells) {
        meter.spend(300);
        spots_.push_back(
            {static_cast<float>(costs.ofLeaving(cell)), static_cast<float>(field.placementsOver(cell))});
        field.forEachWithNth(cell, 0, [&](Placement placement) {
            std::array spots = field.cellsOf(placement);
            for (int& spot : spots)
                spot = indexOf(spot);
            options_.push_back({spots, static_cast<float>(costs.ofLaying(placement))});
        });
    }
}

void LpDual::improve(Work effort) {

    for (const Work limit = meter_.spent() + effort; meter_.spent() < limit;) {
        for (int steps = 0; steps < tuning::lpDualStepsPerCheck; ++steps)
            step();
        keepIfHeavier(tuning::lpDualStepsPerCheck);
    }
}

/// A piece that weighs more than it costs is laid more, and a cell that is covered less than once gains
/// weight.
void LpDual::step() {
    constexpr float pace = tuning::lpDualPace;
    meter_.spend(std::ssize(options_) + std::ssize(spots_));
    for (Option& option : options_) {
        float gain = -option.cost;
        for (const int spot : option.spots)
            gain += spots_[spot].weight;
        const float before =
            std::exchange(option.fraction, std::max(0.0F, option.fraction + pace * gain / 4));
        for (const int spot : option.spots)
            spots_[spot].load += 2 * option.fraction - before;
    }
    for (Spot& spot : spots_) {
        const float lack = 1 - std::exchange(spot.load, 0.0F);
        spot.weight = std::min(spot.limit, spot.weight + lack / (pace * std::max(spot.options, 1.0F)));
        spot.weightSum += spot.weight;
    }
}

/// Takes the mean of the last steps, and lightens a cell of each piece that is still too heavy.
void LpDual::keepIfHeavier(float steps) {
    std::vector<std::int64_t> weights;
    weights.reserve(spots_.size());
    for (Spot& spot : spots_)
        weights.push_back(static_cast<std::int64_t>(
            std::min(spot.limit, std::exchange(spot.weightSum, 0.0F) / steps) * unit));
    for (const Option& option : options_) {
        auto excess = static_cast<std::int64_t>(-option.cost * unit);
        for (const int spot : option.spots)
            excess += weights[spot];
        weights[option.spots[0]] -= std::max<std::int64_t>(excess, 0);
    }
    if (const std::int64_t total = std::reduce(weights.begin(), weights.end()); total > total_) {
        total_ = total;
        valid_ = std::move(weights);
    }
}

} // namespace triptych::tiling
