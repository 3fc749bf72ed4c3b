#include "core/tiling/search/tetromino/evenness/explainer.h"

#include "core/tiling/search/tetromino/provers/colourings.h"
#include "core/tiling/search/tetromino/provers/lp_relaxation.h"

#include <cstdlib>

namespace triptych::tiling {
namespace {

template <typename Predicate>
Cells cellsOfRegions(const Field& field, std::span<const Region> regions, Predicate isWanted) {
    std::vector<int> cells;
    for (const Region& region : regions)
        if (isWanted(region))
            cells.insert(cells.end(), region.cells().begin(), region.cells().end());
    return field.cellsAt(cells);
}

Range withTsFrom(int least) {
    Range supply = Range::between(0, Evenness::unlimited);
    supply.least[Tetromino::T] = least;
    return supply;
}

} // namespace

Explainer::Explainer(const Problem& problem, const Presolve& presolve, Meter& meter)
    : presolve_(presolve), meter_(meter), effort_(std::min<Work>(meter.spent(), tuning::workOnPlainerProof)),
      evenness_(problem), pieces_(problem.area / 4 + pinnedMix(problem).total()), bare_(problem),
      sealed_(sealedRegions(bare_)), byColours_(Range::upTo(pieces_, kindsInPlay(problem))) {
    for (const Region& region : sealed_)
        byColours_.least[Tetromino::T] += std::abs(region.colourSum()) / 2;
}

Proof Explainer::plainestProofOf(const Refutation& refutation) {
    const int pieces = evenness_.unpinnedPieces();
    if (!narrowed(refutation.range, supplyOf(sealed_), pieces))
        return Proof::Counting;
    int stripedCells = 0;
    for (const Region& region : sealed_)
        stripedCells += region.stripedCells();
    if (stripesRefute(pieces, stripedCells, *narrowed(refutation.range, byColours_, pieces)))
        return Proof::Stripes;
    if (holdsOnBareBoard(refutation))
        return refutation.proof;
    const bool usesTable =
        refutation.proof <= Proof::Stripes && std::ranges::any_of(presolve_.regions, &Region::isTabulated);
    return refutation.proof == Proof::Search || usesTable ? Proof::Search : Proof::Elimination;
}

/// The answer is proved already, so a limit here costs only the plainer argument.
bool Explainer::holdsOnBareBoard(const Refutation& refutation) {
    if (effort_ == 0)
        return false;
    Range counts = refutation.range;
    for (const Tetromino kind : allTetrominoes) {
        counts.least[kind] = std::max(counts.least[kind], 0);
        counts.most[kind] = std::min(counts.most[kind], pieces_);
    }
    try {
        if (refutation.proof == Proof::Colouring)
            return Colourings(bare_, meter_).refute(counts);
        return refutation.proof == Proof::Lp && lpRefutes(bare_, bare_.openCells(), counts, effort_, meter_);
    } catch (const Halt&) {
        return false;
    }
}

/// Tries ever more knowledge of the supply, until it leaves no room for the better ranges.
std::optional<Fact> Explainer::blameSupply(const Mix& counts, std::span<const Refutation> better) const {
    const auto suffices = [&](const Range& supply) {
        return std::ranges::none_of(better, [&](const Refutation& refuted) {
            return narrowed(refuted.range, supply, evenness_.unpinnedPieces()).has_value();
        });
    };
    const Mix& pinned = evenness_.pinned();
    const Range parity = withTsFrom(counts[Tetromino::T] % 2);
    if (suffices(withTsFrom(0)) && suffices(withTsFrom(1)))
        return EvenShare{pieces_, pinned.total() > 0};
    if (suffices(parity))
        return ParityOfTs{pieces_, (counts + pinned)[Tetromino::T] % 2 != 0};
    if (const int ts = byColours_.least[Tetromino::T]; suffices(withTsFrom(ts)))
        return ForcedTs{
            pieces_, ts + pinned[Tetromino::T],
            cellsOfRegions(bare_, sealed_, [](const Region& one) { return one.colourSum() != 0; })};
    const Range known = supplyOf(presolve_.regions);
    for (const Tetromino kind : allTetrominoes) {
        Range scarce = parity;
        Range plenty = parity;
        scarce.most[kind] = known.most[kind];
        plenty.least[kind] = known.least[kind];
        if (suffices(scarce))
            return ScarceKind{pieces_, static_cast<int>(kind), known.most[kind] + pinned[kind]};
        if (suffices(plenty))
            return ForcedKind{pieces_, static_cast<int>(kind), known.least[kind] + pinned[kind],
                              cellsOfRegions(bare_, presolve_.regions, [&](const Region& one) {
                                  return one.range()->least[kind] > 0;
                              })};
    }
    return std::nullopt;
}

Fact Explainer::whyBest(const Mix& counts, std::span<const Refutation> refutations) {
    const Merit merit = evenness_.meritOf(counts);
    if (merit.most - merit.fewest <= 1)
        return EvenShare{pieces_};
    // Only "cannot be shared more evenly" speaks of the squares too; the others name one true obstacle.
    const auto isOnlyLevel = [&](int ts) {
        const auto level = evenness_.mostEvenIn(evenness_.rangeFor(merit.fewest, merit.most), withTsFrom(ts));
        return !level || evenness_.meritOf(*level).squares >= merit.squares;
    };
    if (auto fact = blameSupply(counts, refutations.first(2))) {
        if (!std::holds_alternative<EvenShare>(*fact) || (isOnlyLevel(0) && isOnlyLevel(1)))
            return *fact;
        if (isOnlyLevel(counts[Tetromino::T] % 2))
            return ParityOfTs{pieces_, (counts + evenness_.pinned())[Tetromino::T] % 2 != 0};
    }
    Proof hardest = Proof::Counting;
    for (const Refutation& refutation : refutations) {
        hardest = std::max(hardest, plainestProofOf(refutation));
        // Once one range needs more than the bare board, plain arguments for the others change nothing.
        effort_ = hardest >= Proof::Elimination ? 0 : effort_;
    }
    return NoBetterMix{hardest};
}

Fact Explainer::whyNoLargerFewest(const Mix& counts, const Refutation& refutation) {
    if (evenness_.meritOf(counts).fewest == evenness_.evenShare())
        return EvenShare{pieces_};
    if (auto fact = blameSupply(counts, {&refutation, 1}))
        return *fact;
    return NoBetterMix{plainestProofOf(refutation)};
}

} // namespace triptych::tiling
