#include "core/tiling/sets/solve.h"

#include "core/tiling/sets/checker.h"
#include "core/tiling/sets/count.h"
#include "core/tiling/sets/search/first_tiling.h"
#include "core/tiling/sets/search/obstacles.h"
#include "core/tiling/sets/search/patcher.h"
#include "core/tiling/sets/search/sweep_walker.h"

namespace triptych::tiling::sets {
namespace {

void conclude(Answer& answer, Status status, SetFact fact) {
    answer.status = status;
    answer.reason = reasonFor(fact);
    if (const Limit* limit = std::get_if<Limit>(&fact))
        answer.fact = *limit;
    answer.setFact = std::move(fact);
}

/// Looks for a tiling, and failing that for the best packing.
class SetSolver {
public:
    SetSolver(const SetPuzzle& puzzle, const Budget& budget, const Wishes& wishes)
        : puzzle_(puzzle), wishes_(wishes), meter_(budget), random_(wishes.seed) {
        answer_.seed = wishes.seed;
    }

    Answer run(const std::function<void(const Answer&)>& onProgress) && {
        if (auto fault = findFault(puzzle_, puzzle_.pins, Coverage::Partial)) {
            conclude(answer_, Status::Impossible, FaultyPins{std::move(*fault)});
            return std::move(answer_);
        }
        try {
            const Problem problem(puzzle_);
            if (auto obstacle = findObstacle(problem, meter_))
                conclude(answer_, Status::Impossible, std::move(*obstacle));
            else if (tile(problem))
                conclude(answer_, Status::Optimal, Tiled{});
            else
                conclude(answer_, Status::Impossible, Exhausted{});
            if (answer_.status == Status::Impossible && wishes_.packs)
                pack(problem, onProgress);
        } catch (const Halt& halt) {
            if (answer_.packing)
                answer_.packing->limit = halt.limit;
            else
                conclude(answer_, Status::Unknown, halt.limit);
        }
        return std::move(answer_);
    }

private:
    void accept(Tiles tiles, Coverage coverage) {
        tiles.insert(tiles.end(), puzzle_.pins.begin(), puzzle_.pins.end());
        verify(puzzle_, tiles, coverage);
        answer_.tiles = inReadingOrder(std::move(tiles));
    }

    bool tile(const Problem& problem) {
        return findTiling(problem, wishes_.familiar, lastRound, random_, meter_, [this](const Tiles& tiles) {
                   accept(tiles, Coverage::Whole);
                   return false;
               }) == Decision::Found;
    }

    void pack(const Problem& strict, const std::function<void(const Answer&)>& onProgress) {
        const Problem problem = strict.relaxed();
        Packing& packing = answer_.packing.emplace();
        const auto gaps = [&] { return static_cast<int>(packing.uncovered.size()); };
        const Visitor take = [&](const Tiles& tiles) {
            accept(tiles, Coverage::Partial);
            packing.uncovered = freeCellsOf(boardWithout(problem.board, tiles));
            return false;
        };
        take({});
        int& least = packing.leastUncovered = leastGaps(problem, meter_);
        const std::vector<bool> areas = reachableAreas(problem, meter_);
        const auto ruleOutLeast = [&] {
            while (!areas[problem.area - ++least]) {
            }
        };
        if (least == 0 && problem.area > 0 && (strict.leastArea() == 0 || problem.usesAll()) &&
            strict.leastArea() <= problem.area)
            ruleOutLeast();

        Patcher patcher(problem, wishes_.familiar, random_, meter_);
        const auto adoptPatched = [&] {
            take(patcher.tiles());
            if (onProgress)
                onProgress(answer_);
        };
        adoptPatched();
        std::optional<CoverSearch> search;
        for (Work round = firstRound; gaps() > least; round = longer(round)) {
            // In slices, so that Stop loses little.
            for (Work spent = 0; spent < round && gaps() > least; spent += 8 * firstRound) {
                patcher.improve(least, 8 * firstRound);
                if (patcher.gaps() < gaps())
                    adoptPatched();
            }
            while (gaps() > least && prepare(search, problem, round, meter_) &&
                   search->run({.gaps = least, .work = 2 * round}, &random_, take) == Decision::Refuted)
                ruleOutLeast();
            while (gaps() > least && sweepWithGaps(problem, least, 2 * round, take) == Decision::Refuted)
                ruleOutLeast();
        }
    }

    /// A packing with up to so many gaps is a tiling with up to so many pieces of one cell.
    Decision sweepWithGaps(Problem problem, int gaps, Work work, const Visitor& take) {
        const int gapKind = problem.kindCount();
        problem.kinds.push_back({.poses = {Shape{Cell{}}}, .size = 1, .most = gaps});
        const auto sweep = WindowSweep::of(problem);
        if (!sweep)
            return Decision::Undecided;
        return SweepWalker(meter_, meter_.budget().memoryBytes / 4).list(*sweep, work, [&](Tiles tiles) {
            std::erase_if(tiles, [&](const Tile& tile) { return tile.kind == gapKind; });
            return take(tiles);
        });
    }

    const SetPuzzle& puzzle_;
    const Wishes& wishes_;
    Meter meter_;
    Random random_;
    Answer answer_;
};

} // namespace

Answer solve(const SetPuzzle& puzzle, const Budget& budget, const Wishes& wishes,
             const std::function<void(const Answer&)>& onProgress) {
    return SetSolver(puzzle, budget, wishes).run(onProgress);
}

std::vector<bool> fillableAreas(const SetPuzzle& puzzle) {
    const Budget unlimited;
    Meter meter(unlimited);
    return reachableAreas(Problem(puzzle), meter);
}

Answer another(const SetPuzzle& puzzle, const std::vector<Tiles>& shown, std::uint64_t lastSeed,
               const Budget& budget) {
    const auto isNew = [&](const Tiles& tiles) { return std::ranges::find(shown, tiles) == shown.end(); };
    for (std::uint64_t step = 1; step <= 3; ++step)
        if (Answer answer = solve(puzzle, budget, {lastSeed + step});
            answer.status != Status::Optimal || isNew(answer.tiles))
            return answer;
    Answer answer;
    answer.seed = lastSeed;
    conclude(answer, Status::Impossible, NoOtherTiling{});
    const auto limit = listTilings(puzzle, Which::All, budget, [&](const Tiles& tiles) {
        if (!isNew(tiles))
            return true;
        answer.tiles = tiles;
        conclude(answer, Status::Optimal, Tiled{});
        return false;
    });
    if (limit)
        conclude(answer, Status::Unknown, *limit);
    return answer;
}

} // namespace triptych::tiling::sets
