#include "core/common/random.h"
#include "core/tiling/checker.h"
#include "core/tiling/reading.h"
#include "core/tiling/solve.h"
#include "core/tiling/text/writing.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

using testing::HasSubstr;

void expectAnotherFinds(const Puzzle& puzzle, Result result, std::ptrdiff_t optimal) {
    std::vector<Tiling> shown;
    for (; result.status == Status::Optimal; result = another(puzzle, shown, result.seed)) {
        EXPECT_EQ(solve(puzzle, {}, {}, result.seed), result);
        shown.push_back(result.tiling);
    }
    EXPECT_EQ(result.status, Status::Impossible);
    EXPECT_EQ(std::ssize(shown), optimal);
}

void expectExact(const Puzzle& puzzle, bool listsAll) {
    const std::vector<Counts> all = countsOfAllTilings(puzzle);
    const Result result = solve(puzzle);
    ASSERT_EQ(result.status, all.empty() ? Status::Impossible : Status::Optimal);
    if (all.empty())
        return;
    const auto merit = [kinds = puzzle.kindsInPlay()](const Counts& counts) {
        int squares = 0;
        for (const Kind kind : allKinds)
            squares += kinds.contains(kind) ? counts[kind] * counts[kind] : 0;
        return std::tuple(counts.fewest(kinds), -counts.most(kinds), -squares);
    };
    const auto best = merit(std::ranges::max(all, {}, merit));
    EXPECT_EQ(merit(result.counts()), best);
    EXPECT_EQ(result.bestPossibleFewest, std::get<0>(best));
    if (const auto optimal = std::ranges::count(all, best, merit); optimal <= 8 && listsAll)
        expectAnotherFinds(puzzle, result, optimal);
}

TEST(TilingSolve, AgreesWithExhaustiveSearch) {
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        expectExact(smallPuzzle(random), seed % 3 == 0);
    }
}

TEST(TilingSolve, AgreesWithExhaustiveSearchOnPockets) {
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        expectExact(pocketPuzzle(random), false);
    }
}

TEST(TilingSolve, StaysSoundWithLittleMemory) {
    int proved = 0;
    for (int seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Puzzle puzzle = pocketPuzzle(random);
        Budget budget = test::stoppingAfter(100);
        budget.memoryBytes = std::size_t{20'000} << seed % 4;
        const Result squeezed = solve(puzzle, budget);
        const Result full = solve(puzzle);
        const KindSet kinds = puzzle.kindsInPlay();
        EXPECT_GE(squeezed.bestPossibleFewest, full.bestPossibleFewest);
        if (!isProved(squeezed.status))
            continue;
        ++proved;
        EXPECT_EQ(squeezed.status, full.status);
        EXPECT_EQ(squeezed.counts().fewest(kinds), full.counts().fewest(kinds));
        EXPECT_EQ(squeezed.counts().most(kinds), full.counts().most(kinds));
    }
    EXPECT_GT(proved, 10);
}

TEST(TilingSolve, LeavesALayoutThatNoWindowCanMend) {
    // The diagonals make a ring of narrow doors. Polls count work, so this does not depend on the clock.
    const Puzzle puzzle{readBoards("(0,1);(1,2);(2,3);(3,4);(4,5);(7,5);(5,6);(9,6);(6,7);(8,7);(7,8);(0,9);"
                                   "(4,9);(6,9);(8,9);(5,10);(9,10);(4,11);(3,12);(6,12);(7,13);(8,14);"
                                   "(6,18);(5,19)")[0]};
    for (int seed = 0; seed < 10; ++seed)
        EXPECT_EQ(solve(puzzle, test::stoppingAfter(1000), {}, seed).status, Status::Optimal) << seed;
}

TEST(TilingSolve, GivesReasons) {
    const auto reasonFor = [](std::string_view grid) { return solve({readBoards(grid)[0]}).reason.text; };
    EXPECT_EQ(reasonFor("...\n..."), "The region at (0,0) has 6 cells, which is not a multiple of 4.");
    EXPECT_THAT(reasonFor("X.XX\n....\nX.XX\nX.XX\nX.XX"), HasSubstr("patch"));
    EXPECT_THAT(solve({.board = Board({4, 7}), .exactly = readPieces("IOLJTZS")}).reason.text,
                HasSubstr("even number of Ts"));
    EXPECT_THAT(solve({.board = Board({10, 10}), .exactly = readPieces("25I")}).reason.text,
                HasSubstr("complete search"));
    EXPECT_THAT(solve({Board({14, 14})}).reason.text, HasSubstr("49 pieces, but"));
}

TEST(TilingSolve, StopsAtAnyPollWithASoundResult) {
    const Puzzle puzzle{Board({20, 20})};
    Result result;
    for (int polls = 0; !isProved(result.status); ++polls) {
        result = solve(puzzle, test::stoppingAfter(polls));
        EXPECT_EQ(hasSolution(result.status), !findFault(puzzle, result.tiling));
        EXPECT_GE(result.bestPossibleFewest, 14);
        EXPECT_TRUE(polls > 0 || result.status == Status::Unknown);
    }
    EXPECT_EQ(result, solve(puzzle));
}

TEST(TilingSolve, ProvesTheDefaultBoardWithKindsThatHaveHiddenLaws) {
    for (const KindSet kinds : {KindSet{Kind::I, Kind::O, Kind::Z}, {Kind::I, Kind::Z, Kind::S}}) {
        const Result result = solve({.kinds = kinds}, test::stoppingAfter(2000));
        EXPECT_EQ(result.status, Status::Optimal);
        EXPECT_EQ(result.counts().fewest(kinds), 16);
        EXPECT_EQ(result.counts().most(kinds), 18);
    }
}

TEST(TilingSolve, SeedsKeepTheirTilings) {
    const Puzzle puzzle{Board({8, 5}, {{1, 1}, {6, 1}, {3, 3}, {7, 4}})};
    const auto gridFor = [&](std::uint64_t seed) {
        return writeGrid(puzzle.board, solve(puzzle, {}, {}, seed).tiling);
    };
    EXPECT_EQ(gridFor(0), "JJZZTTTI\nJXTZZTXI\nJTTTSLLI\nOOJXSSLI\nOOJJJSLX\n");
    EXPECT_EQ(gridFor(7), "LLLLSJJJ\nLXTLSSXJ\nTTTLLSOO\nTTTXZZOO\nTIIIIZZX\n");
    EXPECT_EQ(gridFor(9876000002), "JJJOOJJJ\nTXJOOTXJ\nTTSSLTTZ\nTSSXLTZZ\nIIIILLZX\n");
}

} // namespace
} // namespace triptych::tiling
