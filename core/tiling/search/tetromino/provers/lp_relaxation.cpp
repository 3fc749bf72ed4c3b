#include "core/tiling/search/tetromino/provers/lp_relaxation.h"

#include "core/tiling/search/turn.h"

#include <algorithm>
#include <cmath>

namespace triptych::tiling {
namespace {

/// Keeps sums from being 0. Its square keeps fractions from vanishing for good.
constexpr double tinyFraction = 1e-20;

/// In quarters of a weight, so that a piece's excess can be shared among its cells.
std::int64_t quartersOf(double drift) {
    return std::llround(std::log(drift) * (LpRelaxation::unit / tuning::lpPace / 4));
}

/// What a round leaves of a fraction.
double shrinkageAt(int cost) {
    return std::exp(-cost * tuning::lpPace / tuning::lpRoundsPerCheck);
}

double firstFractionAt(int cost) {
    return std::exp(-cost * tuning::lpHeadStart) / 32;
}

} // namespace

LpRelaxation::LpRelaxation(const Field& field, const CostModel& costs, std::span<const int> cells,
                           Meter& meter, const Range& wanted)
    : wanted_(wanted), meter_(meter),
      claim_(meter, cells.size() * 2 * sizeof(Spot) + field.placementsOn(cells) * 4 * sizeof(Option)),
      firstCell_(cells.front()), indices_(cells.back() - firstCell_ + 1), spots_(cells.size()),
      best_{std::vector<std::int64_t>(cells.size())} {
    for (int index = 0; const int cell : cells)
        indices_[cell - firstCell_] = index++;
    for (const int anchor : cells) {
        meter.spend(100);
        field.forEachWithNth(anchor, 0, [&](Placement placement) {
            if (wanted.most[field.kindOf(placement)] == 0)
                return;
            for (const int cell : field.cellsOf(placement))
                spots_[indexOf(cell)].options.push_back(static_cast<int>(options_.size()));
            const int cost = costs.ofLaying(placement);
            options_.push_back({firstFractionAt(cost), static_cast<int>(field.kindOf(placement)), cost});
        });
        Spot& spot = spots_[indexOf(anchor)];
        spot.costOfGap = costs.ofLeaving(anchor);
        spot.gap = firstFractionAt(spot.costOfGap);
        spot.shrinkage = shrinkageAt(spot.costOfGap);
        // No later placement reaches back to it.
        if (spot.options.empty()) {
            best_.weights[indexOf(anchor)] = spot.costOfGap * unit;
            best_.total += spot.costOfGap * unit;
        }
    }
    kindFactors_.fill(1);
    kindDrift_.fill(1);
}

int LpRelaxation::bound() const {
    return static_cast<int>(std::min<std::int64_t>((best_.total + unit - 1) / unit, CostModel::forbidden));
}

void LpRelaxation::improve(Work effort, int enough) {
    const auto drifts = [](const Spot& spot) { return std::abs(spot.drift - 1) >= 1e-4; };
    for (const Work start = meter_.spent(); bound() < enough && meter_.spent() - start < effort;) {
        for (Spot& spot : spots_)
            spot.drift = 1;
        kindDrift_.fill(1);
        for (int round = 0; round < tuning::lpRoundsPerCheck; ++round) {
            scaleCells();
            scaleKinds();
        }
        if (Dual dual = dualOfDrift(unit); dual.total > best_.total)
            best_ = std::move(dual);
        if (std::ranges::none_of(spots_, drifts))
            break;
    }
    // Weights that have a positive sum though nothing costs anything can be multiplied without end.
    if (bound() < enough && dualOfDrift(0).total > 0)
        best_.total = CostModel::forbidden * unit;
}

void LpRelaxation::scaleCells() {
    for (Spot& spot : spots_) {
        meter_.spend(2 + std::ssize(spot.options) / 3);
        double sum = tinyFraction + spot.gap;
        for (const int option : spot.options)
            sum += options_[option].fraction;
        const double factor = 1 / sum;
        for (const int option : spot.options)
            options_[option].fraction *= factor;
        spot.gap = std::max(spot.gap * factor * spot.shrinkage, tinyFraction * tinyFraction);
        spot.drift *= factor;
    }
}

void LpRelaxation::scaleKinds() {
    std::array<double, tetrominoCount> factors;
    factors.fill(tinyFraction);
    for (const Option& option : options_)
        factors[option.kind] += option.fraction;
    for (int kind = 0; kind < tetrominoCount; ++kind) {
        const double sum = factors[kind];
        const double aim = std::clamp<double>(sum / kindFactors_[kind], wanted_.least.values[kind],
                                              wanted_.most.values[kind]);
        factors[kind] = std::clamp(aim / sum, 1e-3, 1e3);
        kindFactors_[kind] = std::clamp(kindFactors_[kind] * factors[kind], 1e-100, 1e100);
        kindDrift_[kind] *= factors[kind];
    }
    const std::array shrinkage{1.0, shrinkageAt(1), shrinkageAt(2), shrinkageAt(3), shrinkageAt(4)};
    for (Option& option : options_)
        option.fraction = std::max(option.fraction * factors[option.kind] * shrinkage[option.cost],
                                   tinyFraction * tinyFraction);
}

/// Each cell gives up a quarter of the largest excess of weight over cost among the pieces on it, which
/// leaves no piece an excess.
LpRelaxation::Dual LpRelaxation::dualOfDrift(std::int64_t perCost) const {
    std::int64_t total = 0;
    std::array<std::int64_t, tetrominoCount> ofKinds{};
    for (int kind = 0; kind < tetrominoCount; ++kind) {
        ofKinds[kind] = quartersOf(kindDrift_[kind]);
        total += 4 * ofKinds[kind] * (ofKinds[kind] > 0 ? wanted_.least : wanted_.most).values[kind];
    }
    std::vector<std::int64_t> excess;
    excess.reserve(options_.size());
    for (const Option& option : options_)
        excess.push_back(ofKinds[option.kind] - option.cost * perCost / 4);
    std::vector<std::int64_t> weights;
    weights.reserve(spots_.size());
    for (const Spot& spot : spots_) {
        weights.push_back(quartersOf(spot.drift));
        for (const int option : spot.options)
            excess[option] += weights.back();
    }
    for (std::size_t index = 0; index < spots_.size(); ++index) {
        const Spot& spot = spots_[index];
        std::int64_t largest = -4 * unit * CostModel::forbidden;
        for (const int option : spot.options)
            largest = std::max(largest, excess[option]);
        const std::int64_t ofGap = spot.costOfGap * (spot.costOfGap == CostModel::forbidden ? unit : perCost);
        weights[index] = std::min(4 * weights[index] - largest, ofGap);
        total += weights[index];
    }
    return {std::move(weights), total};
}

bool lpRefutes(const Field& field, std::span<const int> cells, const Range& wanted, Work effort,
               Meter& meter) {
    const auto refute = [&] {
        LpRelaxation lp(field, CostModel::ofClearing(field, {}), cells, meter, wanted);
        lp.improve(effort, 1);
        return lp.bound() > 0 ? Decision::Refuted : Decision::Undecided;
    };
    return takeTurn(meter, "LP relaxation", refute) == Decision::Refuted;
}

} // namespace triptych::tiling
