#include "core/tiling/search/first_tiling.h"

#include "core/tiling/search/formula.h"
#include "core/tiling/search/fractions.h"
#include "core/tiling/search/obstacles.h"
#include "core/tiling/search/peeling.h"
#include "core/tiling/search/pruning.h"
#include "core/tiling/search/range_search.h"

#include <limits>

namespace triptych::tiling {
namespace {

constexpr std::size_t bytesPerCell = 128;

Decision layFromAtlas(const Region& region, Layout& layout, Random& random, Meter& meter) {
    if (!region.range())
        return Decision::Refuted;
    RangeSearch search({&region, 1}, *region.range(), random.next(), meter);
    search.next(std::numeric_limits<Work>::max());
    layout.overlay(search.placements());
    return Decision::Found;
}

/// The weights that refuted the region may lean on pruning, so they are sought again on the bare board.
Fact whyNoFractions(const Puzzle& puzzle, const Field& field, const Region& region, Work effort,
                    Meter& meter) {
    const Field bare(puzzle);
    std::vector<int> cells = Flood(bare).around(region.cells().front());
    std::ranges::sort(cells);
    const Range anyMix = Range::upTo(static_cast<int>(cells.size()), puzzle.kindsInPlay());
    if (fractionsRefute(bare, cells, anyMix, 4 * effort, meter))
        return UntileableRegion{Proof::Fractions, bare.cellsAt(cells)};
    return UntileableRegion{Proof::Elimination, field.cellsAt(region.cells())};
}

} // namespace

Survey::Survey(const Puzzle& puzzle, Meter& meter)
    : claim(meter, puzzle.board.size().area() * bytesPerCell), obstacle(faultOfPinsOrTotals(puzzle)) {
    if (obstacle)
        return;
    field.emplace(puzzle);
    obstacle = faultOfSealedRegions(puzzle, *field, meter);
    if (obstacle)
        return;
    if (const auto stranded = prune(*field, meter)) {
        obstacle = whyNotCovered(puzzle, *stranded, std::nullopt, meter);
        return;
    }
    regions = regionsOf(*field, field->openCells());
    const auto faulty = std::ranges::find_if(regions, [](const Region& region) { return !region.range(); });
    if (faulty == regions.end())
        return;
    if (faulty->cells().size() % 4 != 0)
        obstacle = OddRegion{field->cellsAt(faulty->cells()), false};
    else
        obstacle = whyNotCovered(puzzle, faulty->cells().front(), Proof::Elimination, meter);
}

std::optional<Fact> layFirstTiling(const Puzzle& puzzle, Survey& survey, Layout& layout, Random& random,
                                   Meter& meter) {
    const Field& field = *survey.field;
    const Counts mix = puzzle.exactly ? *puzzle.exactly - countsOf(puzzle.pins) : Counts{};
    Peeler peeler(field, layout, mix, random, meter);
    for (Region& region : survey.regions) {
        Formula formula(field, region.cells(), std::nullopt, meter);
        Work effort = 50'000 + std::ssize(region.cells()) * 600;
        for (int attempt = 0;; ++attempt, effort += effort / 4) {
            Decision decision = peeler.peel(region, attempt, effort);
            if (decision == Decision::Refuted)
                return whyNotCovered(puzzle, peeler.trouble(), Proof::Search, meter);
            if (decision == Decision::Undecided && region.map(effort, meter))
                decision = layFromAtlas(region, layout, random, meter);
            if (decision == Decision::Undecided)
                decision = formula.solve(layout, effort);
            if (decision == Decision::Found)
                break;
            if (decision == Decision::Refuted)
                return whyNotCovered(puzzle, region.cells().front(), Proof::Search, meter);
            if (attempt % 3 == 2 && fractionsRefute(field, region.cells(), *region.range(), effort, meter))
                return whyNoFractions(puzzle, field, region, effort, meter);
        }
    }
    return std::nullopt;
}

} // namespace triptych::tiling
