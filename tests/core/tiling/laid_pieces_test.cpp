#include "core/tiling/named_sets.h"
#include "core/tiling/reading.h"
#include "core/tiling/writing.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

using testing::ElementsAre;

auto offers(const char* reading) {
    return testing::Field(&Doubt::otherReading, reading);
}

TEST(LaidPieces, LettersAmongFreeCellsArePins) {
    const std::string grid = "OOOO..\nOOOO..\n";
    const auto [boards, doubts] = readBoards(grid);
    EXPECT_THAT(boards[0].puzzle.pins, ElementsAre(upright("O"), upright("O", {2, 0})));
    EXPECT_THAT(doubts, ElementsAre(offers("bare")));
    EXPECT_EQ(readBoards(grid, {}, {"bare"}).value[0].puzzle, Puzzle{Board({6, 2})});
    EXPECT_THAT(test::refusalOf([] { readBoards("....\n.LL.\n"); }),
                testing::StartsWith("2:2: the cells marked L"));
}

TEST(LaidPieces, AFinishedGridIsSetAsideWithAWord) {
    const auto [boards, doubts] = readBoards("OOOO\nOOOO\n");
    EXPECT_EQ(boards[0].puzzle, Puzzle{Board({4, 2})});
    EXPECT_THAT(doubts, ElementsAre(testing::AllOf(
                            offers("pins"), testing::Field(&Doubt::taken, testing::HasSubstr("letters")))));
}

TEST(LaidPieces, ACrossIsThePieceXWhereTheAreaCallsForIt) {
    const Puzzle model{.set = *setNamed("pentominoes")};
    const std::string rows = ".X..................\nXXX.................\n.X..................\n";
    const auto narrow = readBoards(rows, model);
    EXPECT_THAT(narrow.value[0].puzzle.pins, ElementsAre(testing::Field(&Piece::kind, *model.set.find("X"))));
    EXPECT_THAT(narrow.doubts, testing::Contains(offers("x-holes")));
    const auto deeper = readBoards(rows + ".....XXXXXXXXXXXXXXX\n", model);
    EXPECT_EQ(deeper.value[0].puzzle.board.freeArea(), 60);
    EXPECT_THAT(deeper.doubts, ElementsAre(offers("x-piece")));
}

TEST(LaidPieces, AGridWithAPieceNamedXReadsBackAsItsBoard) {
    const Puzzle puzzle{Board({8, 8}, {{3, 3}, {3, 4}, {4, 3}, {4, 4}}), *setNamed("pentominoes")};
    const std::string text = writeResult(puzzle, solve(puzzle), true);
    EXPECT_THAT(text, testing::HasSubstr("X 1 (as A)"));
    EXPECT_THAT(readBoards("FLIP\n\n" + text, puzzle).value,
                ElementsAre(SavedBoard{.puzzle = puzzle, .name = "FLIP"}));
}

TEST(LaidPieces, AMatrixIsReadSoThatThePiecesCanCoverIt) {
    // The ones are the fewer, but only they can be covered.
    const std::string ring = "00000\n01110\n01010\n01110\n00000\n";
    EXPECT_EQ(readBoards(ring, {.set = exactly("LL")}).value[0].puzzle.board.freeArea(), 8);
    EXPECT_EQ(boardsIn("11111\n10001\n10001\n10001\n10001\n")[0].freeArea(), 12);
    EXPECT_EQ(boardsIn("11000\n11000\n00000\n00000\n00000\n")[0].freeArea(), 21);
}

TEST(LaidPieces, AGridMayStandUnderItsSizeAndHaveStarsForHoles) {
    EXPECT_THAT(boardsIn("2 4\n*...\n...*\n"), ElementsAre(Board({4, 2}, {{0, 0}, {3, 1}})));
    EXPECT_THAT(boardsIn("****\n**..\n**..\n"), ElementsAre(boardsIn("XXXX\nXX..\nXX..\n")[0]));
    EXPECT_THAT(boardsIn("**..**\n**..**\n"), ElementsAre(boardsIn("XX..XX\nXX..XX\n")[0]));
    EXPECT_THAT(boardsIn("* . .\n* . .\n"), ElementsAre(boardsIn("X..\nX..\n")[0]));
    EXPECT_THAT(test::refusalOf([] { readBoards("3 4\n....\n....\n"); }),
                testing::StartsWith("1:1: this size is not"));
}

} // namespace
} // namespace triptych::tiling
