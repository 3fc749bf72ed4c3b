#include "core/tiling/checker.h"
#include "core/tiling/reading.h"
#include "tests/core/tiling/oracle.h"

#include <gtest/gtest.h>

namespace triptych::tiling {
namespace {

TEST(TilingChecker, NamesEachBrokenRule) {
    const Board board({2, 4});
    const Piece upper = turnsOf(Kind::O)[0];
    const Piece lower = upper.movedBy({0, 2});
    const Piece bar = turnsOf(Kind::I)[0];
    EXPECT_EQ(findFault({board}, {upper, lower}), std::nullopt);
    EXPECT_EQ(findFault({board}, {upper}), "The cell (0,2) is not covered.");
    EXPECT_EQ(findFault({board}, {upper, upper}), "The O at (0,0) overlaps another piece.");
    EXPECT_EQ(findFault({board}, {upper, lower.movedBy({1, 0})}), "The O at (1,2) leaves the board.");
    EXPECT_EQ(findFault({Board({2, 4}, {{1, 3}})}, {upper, lower}), "The O at (0,2) covers a hole.");
    EXPECT_EQ(findFault({board}, {{Kind::J, turnsOf(Kind::L)[0].cells}}),
              "The J at (0,0) has another shape.");
    EXPECT_EQ(findFault({board, {bar}}, {upper, lower}), "The I at (0,0) is pinned but missing.");
    EXPECT_EQ(findFault({board, {}, {Kind::I}}, {upper, lower}), "The kind O is not allowed.");
    EXPECT_EQ(findFault({.board = board, .exactly = readPieces("2I")}, {upper, lower}),
              "The number of Is is 0, not 2.");
}

TEST(TilingChecker, RefusesEveryTilingWithOnePieceSpoiled) {
    Random random(1);
    int spoiled = 0;
    for (int round = 0; round < 200; ++round) {
        const Puzzle puzzle = smallPuzzle(random);
        const std::vector<Tiling> tilings = allTilings(puzzle);
        if (tilings.empty())
            continue;
        const Tiling& good = tilings[random.below(tilings.size())];
        EXPECT_EQ(findFault(puzzle, good), std::nullopt);
        const std::size_t index = random.below(good.size());
        std::vector bad(6, good);
        bad[0].erase(bad[0].begin() + static_cast<std::ptrdiff_t>(index));
        bad[1].push_back(good[index]);
        bad[2][index] = good[index].movedBy(sides[random.below(4)]);
        bad[3][index].kind =
            allKinds[(static_cast<int>(good[index].kind) + random.between(1, 6)) % kindCount];
        bad[4][index].cells[0] = good[index].cells[1];
        bad[5][index].cells[3] = {-1'000'000, 1'000'000};
        for (const Tiling& tiling : bad)
            EXPECT_NE(findFault(puzzle, tiling), std::nullopt) << round;
        ++spoiled;
    }
    EXPECT_GT(spoiled, 30);
}

} // namespace
} // namespace triptych::tiling
