#include "core/tiling/search/gaps/packer.h"

#include "core/tiling/checker.h"
#include "core/tiling/search/evenness.h"
#include "core/tiling/search/region.h"
#include "core/tiling/search/retiling.h"

#include <stdexcept>

namespace triptych::tiling {
namespace {

Puzzle withoutHoles(Puzzle puzzle) {
    puzzle.board = Board(puzzle.board.size());
    return puzzle;
}

} // namespace

Packer::Packer(const Puzzle& puzzle, Aim aim, const Precedent& precedent, std::uint64_t seed,
               const Budget& budget)
    : puzzle_(puzzle), ground_(aim == Aim::FewestGaps ? puzzle : withoutHoles(puzzle)),
      focus_(precedent.focus.value_or(Cell{puzzle.board.size().width / 2, puzzle.board.size().height / 2})),
      meter_(budget), random_(seed), field_(ground_),
      tariff_(aim == Aim::FewestGaps ? Tariff::forPacking(field_) : Tariff::forOpening(field_, puzzle.board)),
      stock_(puzzle.exactly ? std::optional(*puzzle.exactly - countsOf(puzzle.pins)) : std::nullopt),
      layout_(field_),
      gatherer_(field_, layout_, stock_.value_or(Range::between(0, Evenness::unlimited).most), random_,
                meter_) {
    gatherer_.beginWith(precedent.pieces);
    const Economiser::Site site{field_, tariff_, stock_, layout_, gatherer_, random_, meter_};
    if (!stock_) {
        for (const Region& region : regionsOf(field_, field_.openCells()))
            parts_.emplace_back(site, region.cells(), 0);
    } else if (!field_.openCells().empty()) {
        // Regions that share a stock are one task.
        std::int64_t uncoverable = std::ssize(field_.openCells());
        for (const int count : stock_->values)
            uncoverable -= std::min(uncoverable, 4 * std::int64_t{count});
        parts_.emplace_back(site, field_.openCells(),
                            aim == Aim::FewestGaps ? static_cast<int>(uncoverable) : 0);
    }
}

void Packer::fill() {
    for (Economiser& part : parts_) {
        if (gatherer_.hasFamiliarPieces() && !part.isSettled())
            gatherer_.gather(part.cells(), focus_, tariff_, 2, false);
        if (!part.isSettled())
            part.gatherAt(focus_);
    }
}

int Packer::bound() const {
    int sum = 0;
    for (const Economiser& part : parts_)
        sum = std::min(sum + part.bound(), Tariff::forbidden);
    return std::max(sum, knownBound_);
}

void Packer::prove(int bound, const std::function<void()>& onGain) {
    knownBound_ = tariff_.roundedUp(bound, field_.openCells());
    for (int shown = cost(); shown > this->bound();) {
        for (Economiser& part : parts_)
            if (!part.isSettled())
                part.work();
        if (std::exchange(shown, cost()) > cost() && onGain)
            onGain();
    }
}

void Packer::finish() {
    const Evenness evenness(puzzle_);
    // A packing that drifts from an even mix would make the next tiling change many pieces.
    const std::function ofMix = [&, before = evenness.meritOf(layout_.counts()).squares](const Counts& mix) {
        constexpr int leeway = 16;
        return Gatherer::changePrice * static_cast<int>(std::clamp<std::int64_t>(
                                           evenness.meritOf(mix).squares - before + leeway, 0, 1 << 10));
    };
    for (const Economiser& part : parts_) {
        // From four gaps on, some are held where they are, and pulling at them would only stir familiar
        // pieces.
        const bool pulls = part.cost() < 4;
        gatherer_.gather(part.cells(), focus_, tariff_, pulls ? 4 : 0, pulls);
        for (int pass = 0; pass < 4; ++pass)
            gatherer_.polish(part.cells(), tariff_, stock_ ? nullptr : ofMix);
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
        Retiler(field_, layout_, random_, meter_).steer(wanted, covered, patience);
}

bool Packer::matchTiling(const Counts& counts) {
    constexpr int rounds = 6;
    const std::vector<int>& cells = field_.openCells();
    for (int round = 0; round < rounds; ++round)
        for (Economiser& part : parts_)
            if (!part.isSettled())
                part.work();
    if (cost() > 0 || cells.empty())
        return cost() == 0;

    const Evenness evenness(puzzle_);
    const Counts best = counts - evenness.pinned();
    const Merit merit = evenness.meritOf(best);
    const Range range = stock_ ? Range{best, best} : evenness.rangeFor(merit.fewest, merit.most);
    // 0 just for the tilings that are as good, and dearer than a few changes for any other.
    const std::function ofMix = [&](const Counts& mix) {
        const auto excess =
            std::clamp<std::int64_t>(evenness.meritOf(mix).squares - merit.squares, 0, 1 << 20);
        return 2 * Gatherer::changePrice * (2 * range.distanceTo(mix) + static_cast<int>(excess));
    };
    const auto isMatched = [&] { return ofMix(layout_.counts()) == 0; };
    for (int pass = 0; pass < 3 || (pass < 12 && !isMatched()); ++pass)
        gatherer_.polish(cells, tariff_, ofMix);
    if (!isMatched()) {
        evenOut({best, best}, 300'000);
        const std::function strictly = [&](const Counts& mix) { return std::min(ofMix(mix), 1) << 12; };
        for (int pass = 0; pass < 6 && isMatched(); ++pass)
            gatherer_.polish(cells, tariff_, strictly);
    }
    return isMatched();
}

std::vector<Piece> Packer::pieces() const {
    std::vector<Piece> pieces = layout_.piecesWith(puzzle_.pins);
    if (const auto misfit = findMisfit(ground_.board, pieces))
        throw std::logic_error("the solver made a bad packing: " + *misfit);
    return pieces;
}

Cells Packer::paidCells() const {
    return field_.cellsAt(tariff_.paidAmong(field_.openCells(), layout_));
}

} // namespace triptych::tiling
