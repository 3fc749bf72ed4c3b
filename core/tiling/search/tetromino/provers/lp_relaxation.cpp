#include "core/tiling/search/tetromino/provers/lp_relaxation.h"

#include "core/tiling/search/turn.h"

#include <algorithm>
#include <cmath>

namespace triptych::tiling {
namespace {

// Give every cell and kind a weight, and let a piece weigh as much as its cells and its kind. A tiling then
// weighs at least all cells plus the lightest counts in the range; and at most a quarter of the sum, over the
// cells, of the heaviest placement on each. Weights that make the first exceed the second refute the range,
// whatever their origin, and they are checked in integers.
//
// They come from iterative proportional fitting: each placement holds a fraction, and in turn each cell
// scales the fractions over it to a sum of 1, and each kind its own into its range. If that can never settle,
// the logarithms of the factors drift along just such weights.
class Scaling {
public:
    Scaling(const Field& field, std::span<const int> cells, const Range& wanted, Meter& meter)
        : wanted_(wanted), meter_(meter), claim_(meter, cells.size() * shapeCount * 64), over_(cells.size()),
          cellDrift_(cells.size(), 1) {
        std::vector<int> numbers(field.extent());
        for (int number = 0; number < std::ssize(cells); ++number)
            numbers[cells[number]] = number;
        for (const int anchor : cells) {
            meter.spend(100);
            field.forEachWithNth(anchor, 0, [&](Placement placement) {
                if (wanted.most[field.kindOf(placement)] == 0)
                    return;
                for (const int cell : field.cellsOf(placement))
                    over_[numbers[cell]].push_back(static_cast<int>(kinds_.size()));
                kinds_.push_back(static_cast<std::uint8_t>(field.kindOf(placement)));
            });
        }
        fractions_.assign(kinds_.size(), 1.0 / 32);
        kindFactors_.fill(1);
        kindDrift_.fill(1);
    }

    bool refutes(Work effort) {

        if (std::ranges::any_of(over_, [](const auto& placements) { return placements.empty(); }))
            return true;
        for (const Work start = meter_.spent(); meter_.spent() - start < effort;) {
            for (int round = 0; round < tuning::lpRoundsPerCheck; ++round) {
                scaleCells();
                scaleKinds();
            }
            if (driftRefutes())
                return true;
            if (std::ranges::all_of(cellDrift_, [](double drift) { return std::abs(drift - 1) < 1e-4; }))
                break;
            std::ranges::fill(cellDrift_, 1);
            kindDrift_.fill(1);
        }
        return false;
    }

private:
    static constexpr double tiny = 1e-20;

    static std::int64_t weightOf(double drift) { return std::llround(std::log(drift) * (1 << 20)); }

    void scaleCells() {
        for (std::size_t cell = 0; cell < over_.size(); ++cell) {
            meter_.spend(2 + std::ssize(over_[cell]) / 3);
            double sum = tiny;
            for (const int placement : over_[cell])
                sum += fractions_[placement];
            const double factor = 1 / sum;
            for (const int placement : over_[cell])
                fractions_[placement] *= factor;
            cellDrift_[cell] *= factor;
        }
    }

    void scaleKinds() {
        std::array<double, tetrominoCount> factors;
        factors.fill(tiny);
        for (std::size_t placement = 0; placement < kinds_.size(); ++placement)
            factors[kinds_[placement]] += fractions_[placement];
        for (int kind = 0; kind < tetrominoCount; ++kind) {
            const double sum = factors[kind];
            const double aim = std::clamp<double>(sum / kindFactors_[kind], wanted_.least.values[kind],
                                                  wanted_.most.values[kind]);
            factors[kind] = std::clamp(aim / sum, 1e-3, 1e3);
            kindFactors_[kind] = std::clamp(kindFactors_[kind] * factors[kind], 1e-100, 1e100);
            kindDrift_[kind] *= factors[kind];
        }
        for (std::size_t placement = 0; placement < kinds_.size(); ++placement)
            fractions_[placement] = std::max(fractions_[placement] * factors[kinds_[placement]], tiny * tiny);
    }

    bool driftRefutes() const {
        std::int64_t lightest = 0;
        std::array<std::int64_t, tetrominoCount> kindWeights{};
        for (int kind = 0; kind < tetrominoCount; ++kind) {
            kindWeights[kind] = weightOf(kindDrift_[kind]);
            lightest +=
                kindWeights[kind] * (kindWeights[kind] > 0 ? wanted_.least : wanted_.most).values[kind];
        }
        std::vector<std::int64_t> weights(kinds_.size());
        std::ranges::transform(kinds_, weights.begin(), [&](int kind) { return kindWeights[kind]; });
        for (std::size_t cell = 0; cell < over_.size(); ++cell) {
            const std::int64_t weight = weightOf(cellDrift_[cell]);
            lightest += weight;
            for (const int placement : over_[cell])
                weights[placement] += weight;
        }
        std::int64_t heaviestTimesFour = 0;
        for (const std::vector<int>& placements : over_)
            heaviestTimesFour +=
                weights[std::ranges::max(placements, {}, [&](int one) { return weights[one]; })];
        return 4 * lightest > heaviestTimesFour;
    }

    Range wanted_;
    Meter& meter_;
    MemoryClaim claim_;
    std::vector<std::vector<int>> over_;
    std::vector<std::uint8_t> kinds_;
    std::vector<double> fractions_;
    std::vector<double> cellDrift_;
    std::array<double, tetrominoCount> kindDrift_{};
    std::array<double, tetrominoCount> kindFactors_{};
};

} // namespace

bool lpRefutes(const Field& field, std::span<const int> cells, const Range& wanted, Work effort,
               Meter& meter) {
    const auto refute = [&] {
        return Scaling(field, cells, wanted, meter).refutes(effort) ? Decision::Refuted : Decision::Undecided;
    };
    return takeTurn(meter, "LP relaxation", refute) == Decision::Refuted;
}

} // namespace triptych::tiling
