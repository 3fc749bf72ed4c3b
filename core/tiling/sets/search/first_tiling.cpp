#include "core/tiling/sets/search/first_tiling.h"

#include "core/tiling/sets/search/patcher.h"
#include "core/tiling/sets/search/sweep_walker.h"

namespace triptych::tiling::sets {

bool prepare(std::optional<CoverSearch>& search, const Problem& problem, Work round, Meter& meter) {
    Work members = 0;
    for (const Stock& stock : problem.kinds)
        members += stock.most > 0 ? Work{problem.area} * stock.size * std::ssize(stock.poses) : 0;
    if (!search && problem.area <= CoverSearch::maxCells && members < round && meter.canSpare(24 * members))
        search.emplace(problem.kinds, problem.cellsInSweepOrder(), meter);
    return search.has_value();
}

Verdict findTiling(const Problem& problem, const Tiles& familiar, Work longestRound, Random& random,
                   Meter& meter, const Visitor& take) {
    Patcher patcher(problem, familiar, random, meter);
    const auto sweep = WindowSweep::of(problem);
    SweepWalker walker(meter, meter.budget().memoryBytes / 4);
    std::optional<CoverSearch> search;
    for (Work round = firstRound;; round = longer(round)) {
        patcher.improve(0, familiar.empty() ? round : std::max(round, 8 * firstRound));
        if (patcher.gaps() == 0) {
            take(patcher.tiles());
            return Verdict::Found;
        }
        Verdict verdict = Verdict::Undecided;
        if (prepare(search, problem, round, meter)) {
            for (const Work end = meter.spent() + round;
                 verdict == Verdict::Undecided && meter.spent() < end;)
                verdict = search->run({.work = std::min(round, 3 * search->descent())}, &random, take);
            if (verdict == Verdict::Undecided)
                verdict = search->run({.work = round}, &random, take);
        }
        if (sweep && verdict == Verdict::Undecided)
            verdict = walker.list(*sweep, round, take);
        if (verdict != Verdict::Undecided || round > longestRound)
            return verdict;
    }
}

} // namespace triptych::tiling::sets
