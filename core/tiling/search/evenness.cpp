#include "core/tiling/search/evenness.h"

#include "core/common/text.h"

#include <fmt/core.h>

#include <cstdlib>

namespace triptych::tiling {
namespace {

/// The cells of the regions that hold at least one piece of a kind in every tiling.
std::vector<Cell> cellsForcing(Kind kind, const Survey& survey) {
    std::vector<int> cells;
    for (const Region& region : survey.regions)
        if (region.range()->least[kind] > 0)
            cells.insert(cells.end(), region.cells().begin(), region.cells().end());
    return survey.field->cellsAt(cells);
}

} // namespace

Evenness::Evenness(const Puzzle& puzzle)
    : kinds_(puzzle.kindsInPlay()), pinned_(countsOf(puzzle.pins)),
      unpinnedPieces_(puzzle.board.freeArea() / 4 - pinned_.total()) {}

Range Evenness::rangeFor(int fewest, int most) const {
    Range range = Range::between(fewest, most) - pinned_;
    for (const Kind kind : allKinds)
        if (!kinds_.contains(kind))
            range.least[kind] = range.most[kind] = 0;
    return range;
}

int Evenness::evenShare() const {
    const auto kinds = std::ranges::count_if(allKinds, [&](Kind kind) { return kinds_.contains(kind); });
    return kinds == 0 ? 0 : (unpinnedPieces_ + pinned_.total()) / static_cast<int>(kinds);
}

int Evenness::bestPossibleFewest(const Range& supply) const {
    int fewest = evenShare();
    while (fewest > 0 && !narrowed(rangeFor(fewest), supply, unpinnedPieces_))
        --fewest;
    return fewest;
}

bool Evenness::rulesOutBetter(const Counts& counts, const Range& supply) const {
    return !narrowed(rangeFor(fewestOf(counts) + 1), supply, unpinnedPieces_) &&
           !narrowed(rangeFor(fewestOf(counts), mostOf(counts) - 1), supply, unpinnedPieces_);
}

bool Evenness::isAsEvenAsNumbersAllow(const Counts& counts) const {
    Range oddTs = Range::between(0, unlimited);
    oddTs.least[Kind::T] = 1;
    return rulesOutBetter(counts, Range::between(0, unlimited)) && rulesOutBetter(counts, oddTs);
}

std::optional<Reason> Evenness::blameColours(const Counts& counts, const Survey& survey) const {
    const std::string pieces = counted(unpinnedPieces_ + pinned_.total(), "piece");
    const std::string_view parity = (counts + pinned_)[Kind::T] % 2 == 0 ? "even" : "odd";
    Range supply = Range::between(0, unlimited);
    supply.least[Kind::T] = counts[Kind::T] % 2;
    if (rulesOutBetter(counts, supply))
        return Reason{
            fmt::format("{}, but the chessboard colours make the number of Ts {}.", pieces, parity)};
    supply.least[Kind::T] = 0;
    for (const Region& region : survey.regions)
        supply.least[Kind::T] += std::abs(region.colourSum()) / 2;
    if (rulesOutBetter(counts, supply))
        return Reason{fmt::format("{}, but the chessboard colours call for at least {}.", pieces,
                                  counted((supply.least + pinned_)[Kind::T], "T")),
                      cellsForcing(Kind::T, survey)};
    return std::nullopt;
}

std::optional<Reason> Evenness::blameOneKind(const Counts& counts, const Survey& survey) const {
    const Range known = supplyOf(survey.regions);
    const std::string pieces = counted(unpinnedPieces_ + pinned_.total(), "piece");
    for (const Kind kind : allKinds) {
        const std::string letter{letterOf(kind)};
        Range scarce = Range::between(0, unlimited);
        scarce.least[Kind::T] = counts[Kind::T] % 2;
        Range plenty = scarce;
        scarce.most[kind] = known.most[kind];
        plenty.least[kind] = known.least[kind];
        if (rulesOutBetter(counts, scarce))
            return Reason{fmt::format("{}, but no tiling has room for more than {}.", pieces,
                                      counted(known.most[kind] + pinned_[kind], letter))};
        if (rulesOutBetter(counts, plenty))
            return Reason{fmt::format("{}, but every tiling has at least {}.", pieces,
                                      counted(known.least[kind] + pinned_[kind], letter)),
                          cellsForcing(kind, survey)};
    }
    return std::nullopt;
}

Reason Evenness::whyBest(const Counts& counts, const Survey& survey,
                         std::array<Balancer::Proof, 2> proofs) const {
    const std::string pieces = counted(unpinnedPieces_ + pinned_.total(), "piece");
    if (mostOf(counts) - fewestOf(counts) <= 1)
        return {pieces + " cannot be shared more evenly."};
    if (isAsEvenAsNumbersAllow(counts))
        return {"With these pins, " + pieces + " cannot be shared more evenly."};
    if (auto reason = blameColours(counts, survey))
        return *reason;
    if (auto reason = blameOneKind(counts, survey))
        return *reason;
    if (std::ranges::count(proofs, Balancer::Proof::Stripes) > 0)
        return {"With the columns coloured in stripes, no more even mix of these kinds matches the colours."};
    if (std::ranges::count(proofs, Balancer::Proof::Fractions) > 0)
        return {"No more even mix fits this board, as counting with fractions of pieces shows."};
    return {"A complete search found no tiling that is more even."};
}

} // namespace triptych::tiling
