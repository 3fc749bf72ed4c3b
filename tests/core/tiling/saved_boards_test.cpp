#include "core/tiling/named_sets.h"
#include "core/tiling/saved_boards.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

SavedBoard randomBoard(Random& random) {
    SavedBoard board{random.percent(50) ? smallPuzzle(random) : puzzleWithAnyPieces(random), random.next()};
    if (!board.puzzle.isBalanced() && !board.puzzle.isFitting())
        board.puzzle.objective = Objective::AnyTiling;
    if (random.percent(50))
        board.precedent.pieces = solve(board.puzzle, {}, {.packs = true}).pieces;
    return board;
}

SavedBoards sample(int format) {
    return readSavedBoards(
        test::contentsOf(test::dataPath("saved/tiling-format-" + std::to_string(format) + ".triptych")));
}

auto hasFormat(int format) {
    return testing::HasSubstr("\"format\": " + std::to_string(format));
}

TEST(SavedBoards, ComeBackWhole) {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const SavedBoards saved{{randomBoard(random), randomBoard(random)},
                                round % 2 == 0 ? std::nullopt : std::optional(round)};
        EXPECT_EQ(readSavedBoards(writeSavedBoards(saved)), saved);
    }
}

TEST(SavedBoards, TheFormat1SampleStillOpens) {
    const Puzzle pinned{
        Board({4, 3}, {{0, 0}, {0, 2}, {2, 2}, {3, 2}}), anyNumberOf("OLT"), {upright("O", {2, 0})}};
    const Puzzle exact{Board({4, 4}), exactly("LLZZ"), {}, Objective::AnyTiling};
    EXPECT_EQ(sample(1), (SavedBoards{{{pinned, 18446744073709551615U}, {exact}}, 819}));
}

TEST(SavedBoards, EachSampleIsWrittenInItsOwnFormat) {
    for (int format = 1; format <= SavedBoards::newestFormat; ++format) {
        EXPECT_THAT(writeSavedBoards(sample(format)), hasFormat(format));
        EXPECT_EQ(readSavedBoards(writeSavedBoards(sample(format))), sample(format));
    }
    EXPECT_EQ(PieceSet().countsOf(sample(2).boards[0].precedent.pieces).values,
              (std::vector{0, 0, 0, 2, 0, 0, 0}));
    EXPECT_EQ(sample(4).boards[0].puzzle.objective, Objective::Fit);
    EXPECT_EQ(sample(4).boards[1].puzzle.set[1].motion, Motion::Fixed);
}

TEST(SavedBoards, KeepASetWithItsPinsAndLabels) {
    const Piece pin{0, {{0, 0}, {1, 0}}};
    const PieceSet set({{"D", pin.cells, 0, anyNumber, Motion::OneSided, 0x123456}});
    const SavedBoards saved{{{{Board(), set, {pin}, Objective::AnyTiling},
                              0,
                              {{pin, pin.movedBy({0, 1})}},
                              {{{2, 3}, "<b>\"Jan\""}}}}};
    EXPECT_EQ(readSavedBoards(writeSavedBoards(saved)), saved);
    EXPECT_THAT(writeSavedBoards(saved), hasFormat(3));
}

TEST(SavedBoards, ALongListWritesAndHoldsItsSetOnce) {
    const PieceSet set = *setNamed("hexominoes");
    const SavedBoards saved{
        std::vector(700, SavedBoard{{Board({6, 6}), set, {{0, set[0].shape}}, Objective::AnyTiling}})};
    const std::string text = writeSavedBoards(saved);
    EXPECT_LT(text.size(), 300'000U);
    const SavedBoards read = readSavedBoards(text);
    EXPECT_EQ(read, saved);
    EXPECT_EQ(&read.boards.front().puzzle.set.kinds(), &read.boards.back().puzzle.set.kinds());
}

TEST(SavedBoards, RefuseWithThePlace) {
    const auto refusal = [](const std::string& boards) {
        return test::refusalOf(
            [&] { readSavedBoards("{\"format\": 1, \"kind\": \"tiling\", \"boards\":\n" + boards + "}"); });
    };
    EXPECT_THAT(refusal("[]"), testing::StartsWith("2:1: a document has at least one board"));
    EXPECT_THAT(refusal(R"([{"rows": ["..", "."]}])"), testing::StartsWith("2:18: expected a row of 2"));
    EXPECT_THAT(
        refusal(R"([{"rows": ["X..."], "pins": [{"kind": "I", "cells": [[0,0],[1,0],[2,0],[3,0]]}]}])"),
        testing::StartsWith("2:29: The I at (0,0)"));
    EXPECT_THAT(refusal(R"([{"rows": ["...."], "shown": "0 0 1 2 9"}])"),
                testing::HasSubstr("leaves the board"));
    EXPECT_THAT(refusal(R"([{"rows": ["...."], "set": {"of_board": 0}}])"),
                testing::HasSubstr("an earlier board"));
}

} // namespace
} // namespace triptych::tiling
