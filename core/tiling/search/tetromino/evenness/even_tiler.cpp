#include "core/tiling/search/tetromino/evenness/even_tiler.h"

#include "core/common/reported_turn.h"
#include "core/common/sorting.h"
#include "core/tiling/search/tetromino/provers/range_search.h"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace triptych::tiling {
namespace {

/// Ranges that hold all of `range` but for `counts`. The kind that is farthest from `aim` is split first, and
/// the side that holds `aim` comes last.
std::vector<Range> splitAround(Range range, const Mix& counts, const Mix& aim) {
    std::vector<Range> parts;
    std::array kinds = allTetrominoes;
    sortFew(kinds, [&](Tetromino kind) { return -std::abs(counts[kind] - aim[kind]); });
    for (const Tetromino kind : kinds) {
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

EvenTiler::EvenTiler(const Problem& problem, std::uint64_t seed, Meter& meter, Incumbent& incumbent)
    : problem_(problem), meter_(meter), incumbent_(incumbent), random_(seed), evenness_(problem) {}

void EvenTiler::run() {
    try {
        prove();
    } catch (const Halt&) {
        if (best_)
            incumbent_.keepSolution(best_->pieces());
        throw;
    }
}

Decision EvenTiler::list(Work effort, bool mayOmitWorse, const Visitor& visit) {
    for (Region& region : presolve_->regions)
        if (!region.tabulate(effort, meter_))
            return Decision::Undecided;
    Range range = evenness_.rangeFor(0);
    if (const auto mix = exactMix(problem_))
        range = {*mix, *mix};
    if (problem_.isBalanced)
        range = evenness_.rangeFor(merit().fewest, merit().most);
    if (problem_.isBalanced && mayOmitWorse)
        range = *evenness_.withSquaresUpTo(merit().squares, range, supplyOf(presolve_->regions));
    RangeSearch search(presolve_->regions, range, 0, meter_);
    Layout layout(presolve_->field);
    for (;;) {
        if (const Decision decision = search.next(effort); decision != Decision::Found)
            return decision;
        layout.overlay(search.placements());
        meter_.spend(presolve_->field.extent() * 20);
        if (!visit(layout.pieces()))
            return Decision::Found;
    }
}

void EvenTiler::prove() {
    presolve_.emplace(problem_, meter_);
    if (presolve_->obstacle)
        return incumbent_.conclude(Status::Impossible, *presolve_->obstacle);
    if (problem_.isBalanced)
        incumbent_.boundFewest(evenness_.bestPossibleFewest(supplyOf(presolve_->regions)));

    Layout layout(presolve_->field);
    if (const auto obstacle = layFirstTiling(problem_, *presolve_, layout, random_, meter_))
        return incumbent_.conclude(Status::Impossible, *obstacle);
    Balancer balancer(*presolve_, layout, random_, meter_);
    if (problem_.isBalanced)
        evenOut(balancer, layout);
    else
        matchPieces(balancer, layout, exactMix(problem_).value_or(layout.counts()));
}

void EvenTiler::finish(Fact why) {
    incumbent_.keepSolution(best_->pieces());
    incumbent_.conclude(Status::Optimal, std::move(why));
}

void EvenTiler::matchPieces(Balancer& balancer, const Layout& layout, const Mix& mix) {
    const Range wanted{mix, mix};
    if (const auto proof = balancer.reach(wanted))
        return incumbent_.conclude(
            Status::Impossible,
            PiecesRuledOut{Explainer(problem_, *presolve_, meter_).plainestProofOf({wanted, *proof})});
    best_ = layout;
    finish(WithinCounts{});
}

void EvenTiler::evenOut(Balancer& balancer, Layout& layout) {
    keep(layout);
    const auto improve = [&](const auto& wanted) -> Refutation {
        // With no kinds there is nothing to even out, and every range would be met.
        if (kindsInPlay(problem_).total() == 0)
            return {wanted(), Proof::Counting};
        for (;; keep(layout))
            if (const auto proof = balancer.reach(wanted()))
                return {wanted(), *proof};
    };
    std::vector refutations{improve([&] { return evenness_.rangeFor(merit().fewest + 1); })};
    incumbent_.boundFewest(merit().fewest);
    layout = *best_;
    refutations.push_back(improve([&] { return evenness_.rangeFor(merit().fewest, merit().most - 1); }));
    layout = *best_;
    lessenSquares(balancer, layout, refutations);

    Explainer explainer(problem_, *presolve_, meter_);
    incumbent_.boundFewest(merit().fewest, explainer.whyNoLargerFewest(best_->counts(), refutations.front()));
    finish(explainer.whyBest(best_->counts(), refutations));
}

/// Branch and bound over ranges, which is what the balancer can decide. A range shrinks to the counts that
/// would be better, and is then refuted, or yields a tiling. That may lie in a corner and be no better, but
/// its counts are dealt with either way, and the rest of the range is split round them. So nothing better is
/// ever dropped.
void EvenTiler::lessenSquares(Balancer& balancer, const Layout& layout,
                              std::vector<Refutation>& refutations) {
    const auto keepIfBetter = [&] {
        if (evenness_.meritOf(layout.counts()) > merit())
            keep(layout);
    };
    std::vector open{evenness_.rangeFor(merit().fewest, merit().most)};
    for (bool isFirst = true; !open.empty();) {
        meter_.spend(2'000);
        const Range supply = supplyOf(presolve_->regions);
        const Range whole = open.back();
        const auto range = evenness_.withSquaresUpTo(merit().squares - 1, whole, supply);
        if (!range) {
            open.pop_back();
            continue;
        }
        const Mix aim = *evenness_.mostEvenIn(*range, supply);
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

void EvenTiler::keep(const Layout& layout) {
    best_ = layout;
    ReportedTurn turn(meter_.budget(), "best so far");
    turn.found(fmt::format("fewest {}, most {}, squares {}", merit().fewest, merit().most, merit().squares));
    if (incumbent_.isReportDue()) {
        incumbent_.keepSolution(layout.pieces());
        incumbent_.report();
    }
    meter_.spend(presolve_->field.extent() / 4);
}

} // namespace triptych::tiling
