#include "core/tiling/search/tetromino/packing/packer.h"

#include "core/tiling/search/tetromino/evenness/evenness.h"
#include "core/tiling/search/tetromino/model/region.h"
#include "core/tiling/search/tetromino/tilers/mix_lns.h"

#include <stdexcept>
#include <utility>

namespace triptych::tiling {
namespace {

Field fieldWithout(const Cells& holes, Problem problem) {
    for (const Cell hole : holes)
        problem.board.setHole(hole, false);
    return Field(problem);
}

} // namespace

Packer::Packer(const Problem& problem, const Precedent& precedent, std::uint64_t seed, Meter& meter,
               const std::optional<Cells>& holes)
    : problem_(problem),
      focus_(precedent.focus.value_or(Cell{problem.board.size().width / 2, problem.board.size().height / 2})),
      meter_(meter), random_(seed), field_(fieldWithout(holes.value_or(Cells()), problem)),
      costs_(holes ? CostModel::ofClearing(field_, *holes) : CostModel::ofPacking(field_)),
      stock_(exactMix(problem)), layout_(field_),
      gatherer_(field_, layout_, stock_.value_or(Range::between(0, Evenness::unlimited).most), random_,
                meter_) {
    gatherer_.beginWith(precedent.pieces);
    const RegionPacker::Site site{field_, costs_, stock_, layout_, gatherer_, random_, meter_};
    if (!stock_) {
        for (const Region& region : regionsOf(field_, field_.openCells()))
            parts_.emplace_back(site, region.cells(), 0);
    } else if (!field_.openCells().empty()) {
        // Regions that share a stock are one task.
        std::int64_t uncoverable = std::ssize(field_.openCells());
        for (const int count : stock_->values)
            uncoverable -= std::min(uncoverable, 4 * std::int64_t{count});
        parts_.emplace_back(site, field_.openCells(), holes ? 0 : static_cast<int>(uncoverable));
    }
}

void Packer::fill() {
    for (RegionPacker& part : parts_) {
        if (gatherer_.hasFamiliarPieces() && !part.isSettled())
            gatherer_.gather(part.cells(), focus_, costs_, 2, false);
        if (!part.isSettled())
            part.gatherAt(focus_);
    }
}

int Packer::bound() const {
    int sum = 0;
    for (const RegionPacker& part : parts_)
        sum = std::min(sum + part.bound(), CostModel::forbidden);
    return std::max(sum, knownBound_);
}

void Packer::prove(int bound, const std::function<void()>& onGain) {
    knownBound_ = costs_.roundedUp(bound, field_.openCells());
    for (int shown = cost(); shown > this->bound();) {
        for (RegionPacker& part : parts_)
            if (!part.isSettled())
                part.work();
        if (std::exchange(shown, cost()) > cost() && onGain)
            onGain();
    }
}

void Packer::finish() {
    const Evenness evenness(problem_);
    // A packing that drifts from an even mix would make the next tiling change many pieces.
    const std::function ofMix = [&, before = evenness.meritOf(layout_.counts()).squares](const Mix& mix) {
        constexpr int leeway = 16;
        return Gatherer::changePrice * static_cast<int>(std::clamp<std::int64_t>(
                                           evenness.meritOf(mix).squares - before + leeway, 0, 1 << 10));
    };
    for (const RegionPacker& part : parts_) {
        // From four gaps on, some are held where they are, and pulling at them would only stir familiar
        // pieces.
        const bool pulls = part.cost() < 4;
        gatherer_.gather(part.cells(), focus_, costs_, pulls ? 4 : 0, pulls);
        for (int pass = 0; pass < 4; ++pass)
            gatherer_.polish(part.cells(), costs_, stock_ ? nullptr : ofMix);
    }
    if (gatherer_.hasFamiliarPieces() || stock_)
        return;
    const int share = evenness.shareOf(layout_.counts().total());
    evenOut(evenness.rangeFor(share, share + 1), 50'000);
}

void Packer::evenOut(const Range& wanted, Work patience) {
    std::vector<int> covered;
    std::ranges::copy_if(field_.openCells(), std::back_inserter(covered),
                         [&](int cell) { return bool{layout_.at(cell)}; });
    if (!covered.empty())
        MixLns(field_, layout_, random_, meter_).steer(wanted, covered, patience);
}

bool Packer::matchTiling(const Mix& best) {
    const std::vector<int>& cells = field_.openCells();
    for (int round = 0; round < tuning::roundsToCloseGaps; ++round)
        for (RegionPacker& part : parts_)
            if (!part.isSettled())
                part.work();
    if (cost() > 0 || cells.empty())
        return cost() == 0;

    const Evenness evenness(problem_);

    const Merit merit = evenness.meritOf(best);
    const Range range = stock_ ? Range{best, best} : evenness.rangeFor(merit.fewest, merit.most);
    // 0 just for the tilings that are as good, and dearer than a few changes for any other.
    const std::function ofMix = [&](const Mix& mix) {
        const auto excess =
            std::clamp<std::int64_t>(evenness.meritOf(mix).squares - merit.squares, 0, 1 << 20);
        return 2 * Gatherer::changePrice * (2 * range.distanceTo(mix) + static_cast<int>(excess));
    };
    const auto isMatched = [&] { return ofMix(layout_.counts()) == 0; };
    for (int pass = 0; pass < 3 || (pass < 12 && !isMatched()); ++pass)
        gatherer_.polish(cells, costs_, ofMix);
    if (!isMatched()) {
        evenOut({best, best}, 300'000);
        const std::function strictly = [&](const Mix& mix) { return std::min(ofMix(mix), 1) << 12; };
        for (int pass = 0; pass < 6 && isMatched(); ++pass)
            gatherer_.polish(cells, costs_, strictly);
    }
    return isMatched();
}

Cells Packer::paidCells() const {
    return field_.cellsAt(costs_.paidAmong(field_.openCells(), layout_));
}

} // namespace triptych::tiling
