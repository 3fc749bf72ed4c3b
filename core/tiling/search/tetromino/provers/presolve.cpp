#include "core/tiling/search/tetromino/provers/presolve.h"

#include "core/common/reported_turn.h"
#include "core/tiling/search/tetromino/provers/pruning.h"
#include "core/tiling/search/tetromino/tilers/patch_cover.h"
#include "core/tiling/search/tuning.h"

#include <fmt/format.h>

#include <cstdlib>

namespace triptych::tiling {
namespace {

constexpr std::size_t bytesPerCell = 128;

std::optional<Fact> faultOfStripes(const Problem& problem, const Field& field) {
    for (const Region& region : sealedRegions(field)) {
        if (!region.range() || !stripesRefute(region.pieces(), region.stripedCells(), *region.range()))
            continue;
        const Range anyMix = Range::upTo(region.pieces(), kindsInPlay(problem));
        return StripeMismatch{field.cellsAt(region.cells()),
                              !stripesRefute(region.pieces(), region.stripedCells(), anyMix)};
    }
    return std::nullopt;
}

/// Drops cells from a patch that cannot be covered, for as long as that stays so.
std::optional<Fact> smallPatchAround(const Field& unpruned, int centre, Meter& meter) {

    constexpr Work effort = 20'000;
    PatchCover search(unpruned, meter);
    Layout layout(unpruned);
    const auto isRefuted = [&](const std::vector<int>& patch) {
        const Decision decision = search.cover(layout, patch, effort);
        layout.clear(patch);
        return decision == Decision::Refuted;
    };
    Flood flood(unpruned);
    for (std::size_t size = 6; size <= 2 * tuning::largestBlamedPatch; size *= 2) {
        std::vector<int> patch = flood.around(centre, size);
        if (!isRefuted(patch))
            continue;
        for (std::size_t index = patch.size(); index-- > 0;) {
            std::vector<int> smaller = patch;
            smaller.erase(smaller.begin() + static_cast<std::ptrdiff_t>(index));
            if (isRefuted(smaller))
                patch = std::move(smaller);
        }
        if (patch.size() > tuning::largestBlamedPatch)
            break;
        return BadPatch{unpruned.cellsAt(patch)};
    }
    return std::nullopt;
}

} // namespace

Presolve::Presolve(const Problem& problem, Meter& meter)
    : claim(meter, problem.board.size().area() * bytesPerCell), field(problem),
      obstacle(faultOfStripes(problem, field)) {
    if (obstacle)
        return;
    ReportedTurn turn(meter.budget(), "presolve");
    if (const auto stranded = prune(field, meter)) {
        obstacle = whyNotCovered(problem, *stranded, std::nullopt, meter);
        return;
    }
    regions = regionsOf(field, field.openCells());
    turn.found(
        fmt::format("placements {}, regions {}", field.placementsOn(field.openCells()), regions.size()));
    const auto faulty = std::ranges::find_if(regions, [](const Region& region) { return !region.range(); });
    if (faulty == regions.end())
        return;
    if (faulty->cells().size() % 4 != 0)
        obstacle = UnfillableRegion{field.cellsAt(faulty->cells()), 4, false};
    else
        obstacle = whyNotCovered(problem, faulty->cells().front(), Proof::Elimination, meter);
}

Fact whyNotCovered(const Problem& problem, int cell, std::optional<Proof> proof, Meter& meter) {
    const Field unpruned(problem);
    if (auto patch = smallPatchAround(unpruned, cell, meter))
        return *patch;
    Cells region = unpruned.cellsAt(Flood(unpruned).around(cell));
    if (proof)
        return UntileableRegion{*proof, std::move(region)};
    return StrandedCell{unpruned.cellAt(cell), std::move(region)};
}

} // namespace triptych::tiling
