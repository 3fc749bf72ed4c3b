#include "core/tiling/search/obstacles.h"

#include "core/tiling/search/cover_search.h"

#include <cstdlib>

namespace triptych::tiling {
namespace {

std::optional<Fact> faultOfColours(const Puzzle& puzzle, const Field& field, const Region& region) {
    const int surplus = std::abs(region.colourSum());
    const bool hasTs = puzzle.kindsInPlay().contains(Kind::T);
    if (surplus / 2 > (hasTs ? region.pieces() : 0))
        return ColourSurplus{field.cellsAt(region.cells()), surplus, hasTs};
    if (!region.range() || !stripesRefute(region.pieces(), region.stripedCells(), *region.range()))
        return std::nullopt;
    const Range anyMix = Range::upTo(region.pieces(), puzzle.kindsInPlay());
    return StripeMismatch{field.cellsAt(region.cells()),
                          !stripesRefute(region.pieces(), region.stripedCells(), anyMix)};
}

/// Drops cells from a patch that cannot be covered, for as long as that stays so.
std::optional<Fact> smallPatchAround(const Field& unpruned, int centre, Meter& meter) {
    constexpr std::size_t largestPatch = 24;
    constexpr Work effort = 20'000;
    CoverSearch search(unpruned, meter);
    Layout layout(unpruned);
    const auto isRefuted = [&](const std::vector<int>& patch) {
        const Decision decision = search.cover(layout, patch, effort);
        layout.clear(patch);
        return decision == Decision::Refuted;
    };
    Flood flood(unpruned);
    for (std::size_t size = 6; size <= 2 * largestPatch; size *= 2) {
        std::vector<int> patch = flood.around(centre, size);
        if (!isRefuted(patch))
            continue;
        for (std::size_t index = patch.size(); index-- > 0;) {
            std::vector<int> smaller = patch;
            smaller.erase(smaller.begin() + static_cast<std::ptrdiff_t>(index));
            if (isRefuted(smaller))
                patch = std::move(smaller);
        }
        if (patch.size() > largestPatch)
            break;
        return BadPatch{unpruned.cellsAt(patch)};
    }
    return std::nullopt;
}

} // namespace

std::optional<Fact> faultOfPinsOrTotals(const Puzzle& puzzle) {
    if (const auto misfit = firstMisfit(puzzle.board, puzzle.pins))
        return *misfit;
    if (!puzzle.exactly)
        return std::nullopt;
    const Counts pinned = countsOf(puzzle.pins);
    long long pieces = 0;
    for (const Kind kind : allKinds) {
        const int asked = (*puzzle.exactly)[kind];
        pieces += asked;
        if (pinned[kind] <= asked)
            continue;
        TooManyPinned fact{kind, pinned[kind], asked};
        for (const Piece& pin : puzzle.pins)
            if (pin.kind == kind)
                fact.cells.insert(fact.cells.end(), pin.cells.begin(), pin.cells.end());
        return fact;
    }
    if (pieces * 4 != puzzle.board.freeArea())
        return WrongArea{pieces * 4, puzzle.board.freeArea()};
    return std::nullopt;
}

std::optional<Fact> faultOfSealedRegions(const Puzzle& puzzle, const Field& field, Meter& meter) {
    const std::vector<Region> regions = sealedRegions(field);
    meter.spend(std::ssize(field.openCells()) * 20);
    for (const Region& region : regions)
        if (region.cells().size() % 4 != 0)
            return OddRegion{field.cellsAt(region.cells())};
    for (const int cell : field.openCells())
        if (!field.isCoverable(cell))
            return UnreachableCell{field.cellAt(cell)};
    int neededTs = countsOf(puzzle.pins)[Kind::T];
    for (const Region& region : regions) {
        if (auto fault = faultOfColours(puzzle, field, region))
            return fault;
        neededTs += std::abs(region.colourSum()) / 2;
    }
    const int ts = puzzle.exactly ? (*puzzle.exactly)[Kind::T] : neededTs;
    if (ts >= neededTs && (ts - neededTs) % 2 == 0)
        return std::nullopt;
    return WrongTs{neededTs, ts, field.cellsAt(field.openCells())};
}

Fact whyNotCovered(const Puzzle& puzzle, int cell, std::optional<Proof> proof, Meter& meter) {
    const Field unpruned(puzzle);
    if (auto patch = smallPatchAround(unpruned, cell, meter))
        return *patch;
    Cells region = unpruned.cellsAt(Flood(unpruned).around(cell));
    if (proof)
        return UntileableRegion{*proof, std::move(region)};
    return StrandedCell{unpruned.cellAt(cell), std::move(region)};
}

} // namespace triptych::tiling
