#include "core/tiling/checker.h"
#include "core/tiling/merit.h"
#include "core/tiling/named_sets.h"
#include "core/tiling/search/tetromino/packing/gap_search.h"
#include "core/tiling/search/tetromino/packing/patch_bound.h"
#include "core/tiling/wording.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

#include <map>

namespace triptych::tiling {
namespace {

/// A small puzzle of any area.
Puzzle raggedPuzzle(Random& random, bool hasTheSeven) {
    Puzzle puzzle = hasTheSeven ? smallPuzzle(random) : puzzleWithAnyPieces(random);
    const Size size = puzzle.board.size();
    for (int toggles = random.below(puzzle.isBalanced() ? 12 : 4); toggles > 0; --toggles)
        if (const Cell cell = size.cellAt(random.below(size.area()));
            puzzle.pins.empty() || !puzzle.pins[0].covers(cell))
            puzzle.board.setHole(cell, puzzle.board.isFree(cell));
    return puzzle;
}

void expectSound(const Puzzle& puzzle, const Result& packed) {
    EXPECT_EQ(findFault(puzzle, packed.pieces, Coverage::Partial), std::nullopt);
    EXPECT_EQ(packed.uncovered, puzzle.board.without(packed.pieces).freeCells());
}

TEST(TilingPacking, LeavesTheFewestCellsThatBruteForceFinds) {
    int beyondRemainder = 0;
    for (int seed = 0; seed < 500; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = raggedPuzzle(random, seed % 2 == 0);
        const Result found = solve(puzzle, {}, {.packs = true});
        EXPECT_EQ(found.reason, solve(puzzle).reason);
        ASSERT_EQ(found.packing.has_value(),
                  found.status == Status::Impossible && !isAnyOf<FaultyPins>(found.fact));
        if (!found.packing)
            continue;
        expectSound(puzzle, found);
        EXPECT_EQ(found.statusOfPieces(), Status::Optimal);
        EXPECT_EQ(found.packing->leastUncovered, fewestGaps(puzzle));
        beyondRemainder += found.packing->leastUncovered > 3;
    }
    EXPECT_GT(beyondRemainder, 40);
}

TEST(TilingPacking, ClearsTheFewestHolesThatBruteForceFinds) {
    std::map<int, int> seen;
    for (int seed = 0; seed < 600; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = raggedPuzzle(random, seed % 3 == 0);
        const Result packed = solve(puzzle, {}, {.packs = true});
        if (!packed.packing || puzzle.isFitting() ||
            puzzle.board.size().area() > (puzzle.isBalanced() ? 30 : 20))
            continue;
        const int fewest = fewestHolesCovered(puzzle);
        const HolesToClear found = fewestHolesToClear(puzzle, packed.pieces);
        ASSERT_EQ(found.status, fewest == hopeless ? Status::Impossible : Status::Optimal);
        EXPECT_EQ(std::ssize(found.holes), fewest % hopeless);
        ++seen[fewest];
    }
    for (const int fewest : {1, 2, 3, hopeless})
        EXPECT_GT(seen[fewest], 10);
}

TEST(TilingPacking, ClearingHolesStopsAtAnyPollWithoutAClaim) {
    Puzzle puzzle{Board({8, 8}), *setNamed("pentominoes")};
    for (int index = 0; index < 7; ++index)
        puzzle.board.setHole({index, 2 * index % 8});
    EXPECT_THAT(fewestHolesToClear(puzzle, {}),
                testing::FieldsAre(Status::Optimal, testing::SizeIs(3), testing::SizeIs(12)));
    for (const int polls : {0, 3, 10})
        EXPECT_EQ(fewestHolesToClear(puzzle, {}, test::stoppingAfter(polls)).status, Status::Unknown);
}

TEST(TilingPacking, EachBoundIsSoundAndTheSearchExactWithoutLocalSearch) {
    std::array<int, 2> tight{};
    for (int seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = raggedPuzzle(random, true);
        const int fewest = puzzle.isBalanced() ? fewestGaps(puzzle) : 0;
        if (fewest == 0)
            continue;
        const Budget budget;
        Meter meter(budget);
        const Field field{Problem(puzzle)};
        const std::vector<int>& cells = field.openCells();
        const CostModel costs = CostModel::ofPacking(field);
        Layout layout(field);
        LpRelaxation dual(field, costs, cells, meter);
        dual.improve(200'000, CostModel::forbidden);

        GapSearch search(field, costs, *Sweep::across(field, cells, meter, Sweep::Fit::Loose), std::nullopt,
                         meter);
        EXPECT_EQ(search.find(fewest - 1, 1 << 30, layout, &dual), Decision::Refuted);
        ASSERT_EQ(search.find(fewest, 1 << 30, layout, &dual), Decision::Found);
        layout.overlay(search.placements());
        EXPECT_EQ(costs.of(layout, cells), fewest);

        const std::array bounds{dual.bound(),
                                patchBound(field, costs, layout, cells, 1 + seed % 3, 1 << 30, meter)};
        EXPECT_THAT(bounds, testing::Each(testing::Le(fewest)));
        for (const int index : {0, 1})
            tight[index] += bounds[index] == fewest;
    }
    EXPECT_THAT(tight, testing::Each(testing::Gt(15)));
}

TEST(TilingPacking, StopsAtAnyPollWithASoundResult) {
    const Board board({10, 12}, {{2, 1}, {5, 5}, {7, 9}});
    for (const Puzzle& puzzle :
         {Puzzle{board, anyNumberOf("T")}, Puzzle{Board({8, 7}), *setNamed("pentominoes")}}) {
        const int fewest = solve(puzzle, {}, {.packs = true}).packing->leastUncovered;
        for (int polls = 0;; polls += 1 + polls / 4) {
            const Result found = solve(puzzle, test::stoppingAfter(polls), {.packs = true});
            if (!found.packing)
                continue;
            expectSound(puzzle, found);
            EXPECT_LE(found.packing->leastUncovered, fewest);
            if (found.statusOfPieces() == Status::Optimal)
                break;
            EXPECT_EQ(found.limit(), Limit::Stop);
        }
    }
}

TEST(TilingPacking, NamesThePiecesThatItLeavesOut) {
    EXPECT_EQ(wordsForLeftOut(solve({Board({4, 1}), exactly("2I 3O")}, {}, {.packs = true})),
              "The packing leaves out I, O ×3.");
}

TEST(TilingPacking, PaintingKeepsMostPiecesAndDrawsTheGapsNear) {
    std::array<int, 4> kept{};
    std::array<int, 4> pieces{};
    int gaps = 0;
    int nearGaps = 0;
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        Random random(seed);
        Puzzle puzzle;
        Pieces shown = solve(puzzle, {}, {.seed = seed}).pieces;
        for (int holes = 0; holes < 4; ++holes) {
            Cell cell;
            do
                cell = {random.between(2, 7), random.between(2, 17)};
            while (puzzle.board.isHole(cell));
            puzzle.board.setHole(cell);
            const Result found = solve(puzzle, {}, {.packs = true, .precedent = {shown, cell}});
            EXPECT_TRUE(found.packing ||
                        meritOf(found.pieces, puzzle) == meritOf(solve(puzzle).pieces, puzzle));
            for (const Piece& piece : found.pieces)
                kept[holes] += static_cast<int>(std::ranges::count(shown, piece));
            shown = found.pieces;
            pieces[holes] += static_cast<int>(shown.size());
            for (const Cell gap : found.uncovered) {
                ++gaps;
                nearGaps += std::abs(gap.x - cell.x) + std::abs(gap.y - cell.y) <= 4;
            }
        }
    }
    for (int holes = 0; holes < 4; ++holes)
        EXPECT_GE(kept[holes] * 5, pieces[holes] * 4) << holes;
    EXPECT_EQ(gaps, 15 * 6);
    EXPECT_GE(nearGaps * 10, gaps * 9);
}

TEST(TilingPacking, AnOptimalPrecedentStaysAsItIs) {
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Puzzle puzzle = seed == 0 ? Puzzle() : raggedPuzzle(random, seed % 2 == 0);
        const Pieces shown = solve(puzzle, {}, {.seed = 5, .packs = true}).pieces;
        EXPECT_EQ(solve(puzzle, {}, {.packs = true, .precedent = {shown}}).pieces, shown) << seed;
    }
}

} // namespace
} // namespace triptych::tiling
