#include "core/tiling/search/solver.h"

#include "core/common/sorting.h"
#include "core/tiling/checker.h"
#include "core/tiling/search/range_search.h"
#include "core/tiling/wording.h"

#include <stdexcept>
#include <utility>

namespace triptych::tiling {
namespace {

/// Ranges that hold all of `range` but for `counts`. The kind that is farthest from `aim` is split first, and
/// the side that holds `aim` comes last.
std::vector<Range> splitAround(Range range, const Counts& counts, const Counts& aim) {
    std::vector<Range> parts;
    std::array kinds = allKinds;
    sortFew(kinds, [&](Kind kind) { return -std::abs(counts[kind] - aim[kind]); });
    for (const Kind kind : kinds) {
        Range fewer = range;
        Range more = range;
        fewer.most[kind] = counts[kind] - 1;
        more.least[kind] = counts[kind] + 1;
        if (aim[kind] < counts[kind])
            std::swap(fewer, more);
        parts.insert(parts.begin(), {fewer, more});
        range.least[kind] = range.most[kind] = counts[kind];
    }
    return parts;
}

} // namespace

Solver::Solver(const Puzzle& puzzle, const Budget& budget, OnProgress onProgress, std::uint64_t seed)
    : puzzle_(puzzle), onProgress_(std::move(onProgress)), meter_(budget), random_(seed), evenness_(puzzle) {
    outcome_.seed = seed;
    outcome_.bestPossibleFewest = evenness_.evenShare();
}

Outcome Solver::run() {
    try {
        prove();
    } catch (const Halt& halt) {
        conclude(outcome_.status, halt.limit);
    }
    return snapshot();
}

Decision Solver::list(Work effort, bool skipsSome, const std::function<bool(const Tiling&)>& take) {
    for (Region& region : survey_->regions)
        if (!region.map(effort, meter_))
            return Decision::Undecided;
    Range range{best_->counts(), best_->counts()};
    if (!puzzle_.exactly)
        range = evenness_.rangeFor(merit().fewest, merit().most);
    if (skipsSome)
        range = *evenness_.withSquaresUpTo(merit().squares, range, supplyOf(survey_->regions));
    RangeSearch search(survey_->regions, range, 0, meter_);
    Layout layout(*survey_->field);
    for (;;) {
        if (const Decision decision = search.next(effort); decision != Decision::Found)
            return decision;
        layout.overlay(search.placements());
        meter_.spend(survey_->field->extent() * 20);
        if (take(tilingOf(layout)))
            return Decision::Found;
    }
}

void Solver::prove() {
    survey_.emplace(puzzle_, meter_);
    if (survey_->obstacle)
        return conclude(Status::Impossible, *survey_->obstacle);
    outcome_.bestPossibleFewest = puzzle_.exactly ? puzzle_.exactly->fewest(puzzle_.kindsInPlay())
                                                  : evenness_.bestPossibleFewest(supplyOf(survey_->regions));
    Layout layout(*survey_->field);
    if (const auto obstacle = layFirstTiling(puzzle_, *survey_, layout, random_, meter_))
        return conclude(Status::Impossible, *obstacle);
    Balancer balancer(*survey_, layout, random_, meter_);
    if (puzzle_.exactly)
        matchPieces(balancer, layout);
    else
        evenOut(balancer, layout);
}

void Solver::conclude(Status status, Fact fact) {
    outcome_.status = status;
    outcome_.reason = reasonFor(fact);
    outcome_.fact = std::move(fact);
    if (status == Status::Impossible)
        outcome_.bestPossibleFewest = 0;
}

void Solver::matchPieces(Balancer& balancer, const Layout& layout) {
    const Counts counts = *puzzle_.exactly - evenness_.pinned();
    const Range wanted{counts, counts};
    if (const auto proof = balancer.reach(wanted)) {
        const Field& field = *survey_->field;
        const Proof plainest = Explainer(puzzle_, *survey_, meter_).plainestProofOf({wanted, *proof});
        return conclude(Status::Impossible, PiecesRuledOut{plainest, field.cellsAt(field.openCells())});
    }
    best_ = layout;
    conclude(Status::Optimal, ExactPieces{});
}

void Solver::evenOut(Balancer& balancer, Layout& layout) {
    keep(layout);
    const auto largerFewest = [&] { return evenness_.rangeFor(merit().fewest + 1); };
    const auto smallerMost = [&] { return evenness_.rangeFor(merit().fewest, merit().most - 1); };
    const auto improve = [&](const auto& wanted, const auto& sequel) -> Refutation {
        // With no kinds there is nothing to even out, and every range would be met.
        if (puzzle_.kinds == KindSet{})
            return {wanted(), Proof::Counting};
        for (;; keep(layout))
            if (const auto proof = balancer.reach(wanted(), sequel()))
                return {wanted(), *proof};
    };
    std::vector refutations{improve(largerFewest, smallerMost)};
    outcome_.bestPossibleFewest = merit().fewest;
    layout = *best_;
    report();
    refutations.push_back(improve(smallerMost, [] { return std::nullopt; }));
    layout = *best_;
    lessenSquares(balancer, layout, refutations);

    Explainer explainer(puzzle_, *survey_, meter_);
    outcome_.fewestFact = explainer.whyNoLargerFewest(best_->counts(), refutations.front());
    conclude(Status::Optimal, explainer.whyBest(best_->counts(), refutations));
}

/// Branch and bound over ranges, which is what the balancer can decide. A range shrinks to the counts that
/// would be better, and is then refuted, or yields a tiling. That may lie in a corner and be no better, but
/// its counts are dealt with either way, and the rest of the range is split round them. So nothing better is
/// ever dropped.
void Solver::lessenSquares(Balancer& balancer, const Layout& layout, std::vector<Refutation>& refutations) {
    const auto keepIfBetter = [&] {
        if (evenness_.meritOf(layout.counts()) > merit())
            keep(layout);
    };
    std::vector open{evenness_.rangeFor(merit().fewest, merit().most)};
    for (bool isFirst = true; !open.empty();) {
        meter_.spend(2'000);
        const Range supply = supplyOf(survey_->regions);
        const Range whole = open.back();
        const auto range = evenness_.withSquaresUpTo(merit().squares - 1, whole, supply);
        if (!range) {
            open.pop_back();
            continue;
        }
        const Counts aim = *evenness_.mostEvenIn(*range, supply);
        if (std::exchange(isFirst, false)) {
            balancer.approach({aim, aim});
            keepIfBetter();
            continue;
        }
        open.pop_back();
        balancer.beginAnew();
        if (const auto proof = balancer.reach(*range)) {
            refutations.push_back({*range, *proof});
            continue;
        }
        keepIfBetter();
        std::ranges::copy(splitAround(*range, layout.counts(), aim), std::back_inserter(open));
    }
}

void Solver::keep(const Layout& layout) {
    best_ = layout;
    outcome_.status = Status::Feasible;
    report();
    meter_.spend(survey_->field->extent() / 4);
}

void Solver::report() {
    if (!onProgress_ || Budget::Clock::now() < nextReport_)
        return;
    onProgress_(snapshot());
    nextReport_ = Budget::Clock::now() + std::chrono::milliseconds(50);
}

Outcome Solver::snapshot() const {
    Outcome outcome = outcome_;
    if (best_)
        outcome.tiling = tilingOf(*best_);
    return outcome;
}

Tiling Solver::tilingOf(const Layout& layout) const {
    Tiling tiling = layout.piecesWith(puzzle_.pins);
    if (const auto fault = findFault(puzzle_, tiling))
        throw std::logic_error("the solver made a bad tiling: " + *fault);
    return tiling;
}

} // namespace triptych::tiling
