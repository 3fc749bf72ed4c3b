#include "core/tiling/insight/arguments.h"

#include "core/tiling/insight/backtracking.h"
#include "core/tiling/merit.h"
#include "core/tiling/search/cases/ao_star.h"
#include "core/tiling/search/obstacles.h"
#include "core/tiling/search/tuning.h"
#include "core/tiling/wording.h"

namespace triptych::tiling {
namespace {

/// The dead ends of a proof by cases know nothing of pieces that must be used.
bool restsOnLeastCounts(const Fact& fact) {
    const auto* areas = std::get_if<WrongArea>(&fact);
    return isAnyOf<FaultyPins, HomelessKind>(fact) || (areas && areas->least > areas->ofBoard);
}

} // namespace

std::vector<SealedRegion> sealedRegionsOf(const Puzzle& puzzle) {
    const Problem problem(puzzle);
    const Budget unlimited;
    Meter meter(unlimited);
    const std::vector<bool> areas = reachableAreas(problem, meter);
    std::vector<SealedRegion> regions;
    for (const Cells& cells : problem.board.regions()) {
        const auto area = static_cast<int>(cells.size());
        regions.push_back({cells, (area + surplusOf(cells)) / 2, (area - surplusOf(cells)) / 2, areas[area]});
    }
    return regions;
}

Why explain(const Puzzle& puzzle, const Result& result, const Budget& budget) {
    if (const Merit merit = meritOf(result.pieces, puzzle);
        result.status == Status::Optimal && merit.most - merit.fewest > 1)
        return {.imbalances = findImbalances(puzzle, result.counts(), budget)};
    if (result.status != Status::Impossible || restsOnLeastCounts(result.fact))
        return {};
    const auto* known = std::get_if<ProofByCases>(&result.fact);
    if (known && result.isExplained)
        return {*known};
    auto proof = findProofByCases(Problem(puzzle), tuning::workOnLargeProofByCases, budget);
    if (known && (!proof || known->deadEnds() <= proof->deadEnds()))
        return {*known};
    if (proof)
        return {std::move(proof)};
    const Backtracking plain = backtrack(puzzle, Branching::MostConstrainedCell, 0, 0, budget);
    return {.plainDeadEnds = plain.deadEnds, .isPlainProofWhole = plain.end == Backtracking::End::Exhausted};
}

Result withProof(Result result, const Why& why) {
    if (why.cases && (!canBeDrawn(result.fact) || isAnyOf<ProofByCases>(result.fact))) {
        result.fact = *why.cases;
        result.isExplained = true;
        result.reason = reasonFor(result.fact, result.set);
        if (result.needsFlips)
            result.reason.text.append(" ").append(onlyFlipsAreMissing);
    }
    return result;
}

} // namespace triptych::tiling
