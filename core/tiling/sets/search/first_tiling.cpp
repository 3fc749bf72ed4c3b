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

Decision findTiling(const Problem& problem, const Tiles& familiar, Work longestRound, Random& random,
                    Meter& meter, const Visitor& take) {
    Patcher patcher(problem, familiar, random, meter);
    const auto sweep = WindowSweep::of(problem);
    SweepWalker walker(meter, meter.budget().memoryBytes / 4);
    std::optional<CoverSearch> search;
    for (Work round = firstRound;; round = longer(round)) {
        patcher.improve(0, familiar.empty() ? round : std::max(round, 8 * firstRound));
        if (patcher.gaps() == 0) {
            take(patcher.tiles());
            return Decision::Found;
        }
        Decision decision = Decision::Undecided;
        if (prepare(search, problem, round, meter)) {
            for (const Work end = meter.spent() + round;
                 decision == Decision::Undecided && meter.spent() < end;)
                decision = search->run({.work = std::min(round, 3 * search->descent())}, &random, take);
            if (decision == Decision::Undecided)
                decision = search->run({.work = round}, &random, take);
        }
        if (sweep && decision == Decision::Undecided)
            decision = walker.list(*sweep, round, take);
        if (decision != Decision::Undecided || round > longestRound)
            return decision;
    }
}

} // namespace triptych::tiling::sets
