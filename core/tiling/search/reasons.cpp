#include "core/tiling/search/reasons.h"

#include "core/common/text.h"
#include "core/tiling/checker.h"
#include "core/tiling/search/cover_search.h"

#include <fmt/core.h>

#include <cstdlib>

namespace triptych::tiling {
namespace {

std::string placeOf(const Field& field, int cell) {
    return fmt::format("({},{})", field.cellAt(cell).x, field.cellAt(cell).y);
}

/// The parts that holes and pins cut the board into, whatever the kinds; smallest first.
std::vector<Region> sealedRegions(const Field& field) {
    std::vector<Region> regions;
    std::vector<bool> isTaken(field.extent());
    for (const int start : field.openCells()) {
        std::vector<int> cells;
        const auto take = [&](int cell) {
            if (field.isOpen(cell) && !isTaken[cell]) {
                isTaken[cell] = true;
                cells.push_back(cell);
            }
        };
        take(start);
        for (std::size_t next = 0; next < cells.size();) {
            const int cell = cells[next++];
            for (const int step : field.steps())
                take(cell + step);
        }
        if (!cells.empty())
            regions.emplace_back(field, std::move(cells));
    }
    sortSmallestFirst(regions);
    return regions;
}

std::optional<Reason> faultOfColours(const Puzzle& puzzle, const Field& field, const Region& region) {
    const int surplus = std::abs(region.colourSum());
    const bool hasTs = puzzle.kindsInPlay().contains(Kind::T);
    if (surplus / 2 > (hasTs ? region.pieces() : 0))
        return Reason{
            fmt::format("On a chessboard the region at {} has {} more cells of one colour, which takes {}, "
                        "but {}.",
                        placeOf(field, region.cells().front()), surplus, counted(surplus / 2, "T"),
                        hasTs ? "it holds only " + counted(region.pieces(), "piece") : "there are none"),
            field.cellsAt(region.cells())};
    if (region.range() && stripesRefute(region.pieces(), region.stripedCells(), *region.range()))
        return Reason{
            fmt::format("With its columns coloured in stripes, the region at {} has a balance of colours "
                        "that these kinds cannot match.",
                        placeOf(field, region.cells().front())),
            field.cellsAt(region.cells())};
    return std::nullopt;
}

/// Drops cells from a patch that cannot be covered, for as long as that stays so.
std::optional<Reason> smallPatchAround(const Field& unpruned, int centre, Meter& meter) {
    constexpr std::size_t largestPatch = 24;
    constexpr Work effort = 20'000;
    CoverSearch search(unpruned, meter);
    Layout layout(unpruned);
    const auto isRefuted = [&](const std::vector<int>& patch) {
        const Verdict verdict = search.cover(layout, patch, effort);
        layout.clear(patch);
        return verdict == Verdict::Refuted;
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
        return Reason{fmt::format("No placement of pieces covers all {} cells of the patch at {}.",
                                  patch.size(), placeOf(unpruned, std::ranges::min(patch))),
                      unpruned.cellsAt(patch)};
    }
    return std::nullopt;
}

} // namespace

std::optional<Reason> faultOfPinsOrTotals(const Puzzle& puzzle) {
    if (const auto misfit = findMisfit(puzzle.board, puzzle.pins))
        return Reason{"The pinned" + misfit->substr(std::string_view("The").size())};
    if (!puzzle.exactly)
        return std::nullopt;
    const Counts pinned = countsOf(puzzle.pins);
    long long pieces = 0;
    for (const Kind kind : allKinds) {
        const int asked = (*puzzle.exactly)[kind];
        pieces += asked;
        if (pinned[kind] <= asked)
            continue;
        Reason reason{fmt::format("The pins hold {}, but the pieces asked for have {}.",
                                  counted(pinned[kind], std::string{letterOf(kind)}), asked)};
        for (const Piece& pin : puzzle.pins)
            if (pin.kind == kind)
                reason.cells.insert(reason.cells.end(), pin.cells.begin(), pin.cells.end());
        return reason;
    }
    if (pieces * 4 != puzzle.board.freeArea())
        return Reason{fmt::format("The pieces cover {} cells, but the board has {}.", pieces * 4,
                                  puzzle.board.freeArea())};
    return std::nullopt;
}

std::optional<Reason> faultOfSealedRegions(const Puzzle& puzzle, const Field& field, Meter& meter) {
    const std::vector<Region> regions = sealedRegions(field);
    meter.spend(std::ssize(field.openCells()) * 20);
    for (const Region& region : regions)
        if (region.cells().size() % 4 != 0)
            return Reason{fmt::format("The region at {} has {}, which is not a multiple of 4.",
                                      placeOf(field, region.cells().front()),
                                      counted(std::ssize(region.cells()), "cell")),
                          field.cellsAt(region.cells())};
    for (const int cell : field.openCells())
        if (!field.isCoverable(cell))
            return Reason{fmt::format("No piece can cover the cell {}.", placeOf(field, cell)),
                          {field.cellAt(cell)}};
    int neededTs = countsOf(puzzle.pins)[Kind::T];
    for (const Region& region : regions) {
        if (auto fault = faultOfColours(puzzle, field, region))
            return fault;
        neededTs += std::abs(region.colourSum()) / 2;
    }
    const int ts = puzzle.exactly ? (*puzzle.exactly)[Kind::T] : neededTs;
    if (ts >= neededTs && (ts - neededTs) % 2 == 0)
        return std::nullopt;
    const std::string need = ts < neededTs       ? "at least " + counted(neededTs, "T")
                             : neededTs % 2 == 0 ? "an even number of Ts"
                                                 : "an odd number of Ts";
    return Reason{fmt::format("The chessboard colours call for {}, but the pieces have {}.", need, ts),
                  field.cellsAt(field.openCells())};
}

Reason whyNotCovered(const Puzzle& puzzle, int cell, Meter& meter) {
    const Field unpruned(puzzle);
    if (auto patch = smallPatchAround(unpruned, cell, meter))
        return *patch;
    const std::vector<int> region = Flood(unpruned).around(cell);
    return {fmt::format("A complete search found no tiling of the region at {}.",
                        placeOf(unpruned, std::ranges::min(region))),
            unpruned.cellsAt(region)};
}

Reason whyNotTiled(const Puzzle& puzzle, const Field& field, const Region& region, Meter& meter) {
    if (region.cells().size() % 4 == 0)
        return whyNotCovered(puzzle, region.cells().front(), meter);
    return {fmt::format(
                "The area at {} has {}, which is not a multiple of 4, and any piece across its edge leaves "
                "cells that cannot be covered.",
                placeOf(field, region.cells().front()), counted(std::ssize(region.cells()), "cell")),
            field.cellsAt(region.cells())};
}

Reason whyHalted(Halt halt) {
    return {std::string(sentenceOf(halt.limit))};
}

} // namespace triptych::tiling
