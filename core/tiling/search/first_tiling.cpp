#include "core/tiling/search/first_tiling.h"

#include "core/tiling/search/formula.h"
#include "core/tiling/search/fractions.h"
#include "core/tiling/search/peeling.h"
#include "core/tiling/search/pruning.h"
#include "core/tiling/search/range_search.h"
#include "core/tiling/search/reasons.h"

#include <limits>

namespace triptych::tiling {
namespace {

constexpr std::size_t bytesPerCell = 128;

Verdict layFromAtlas(const Region& region, Layout& layout, Random& random, Meter& meter) {
    if (!region.range())
        return Verdict::Refuted;
    RangeSearch search({&region, 1}, *region.range(), random.next(), meter);
    search.next(std::numeric_limits<Work>::max());
    layout.overlay(search.placements());
    return Verdict::Found;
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
        obstacle = whyNotCovered(puzzle, *stranded, meter);
        return;
    }
    regions = regionsOf(*field, field->openCells());
    const auto faulty = std::ranges::find_if(regions, [](const Region& region) { return !region.range(); });
    if (faulty != regions.end())
        obstacle = whyNotTiled(puzzle, *field, *faulty, meter);
}

std::optional<Reason> layFirstTiling(const Puzzle& puzzle, Survey& survey, Layout& layout, Random& random,
                                     Meter& meter) {
    const Field& field = *survey.field;
    const Counts mix = puzzle.exactly ? *puzzle.exactly - countsOf(puzzle.pins) : Counts{};
    Peeler peeler(field, layout, mix, random, meter);
    for (Region& region : survey.regions) {
        Formula formula(field, region.cells(), std::nullopt, meter);
        Work effort = 50'000 + std::ssize(region.cells()) * 600;
        for (int attempt = 0;; ++attempt, effort += effort / 4) {
            Verdict verdict = peeler.peel(region, attempt, effort);
            if (verdict == Verdict::Refuted)
                return whyNotCovered(puzzle, peeler.trouble(), meter);
            if (verdict == Verdict::Undecided && region.map(effort, meter))
                verdict = layFromAtlas(region, layout, random, meter);
            if (verdict == Verdict::Undecided)
                verdict = formula.solve(layout, effort);
            if (verdict == Verdict::Found)
                break;
            if (verdict == Verdict::Refuted)
                return whyNotTiled(puzzle, field, region, meter);
            if (attempt % 3 == 2 && fractionsRefute(field, region.cells(), *region.range(), effort, meter))
                return Reason{"The marked region cannot be covered, even by fractions of pieces.",
                              field.cellsAt(region.cells())};
        }
    }
    return std::nullopt;
}

} // namespace triptych::tiling
