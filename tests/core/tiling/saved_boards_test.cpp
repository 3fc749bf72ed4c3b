#include "core/common/random.h"
#include "core/tiling/checker.h"
#include "core/tiling/reading.h"
#include "core/tiling/saved_boards.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

SeededPuzzle randomSeededPuzzle(Random& random) {
    const Size size{random.between(1, 9), random.between(1, 9)};
    Puzzle puzzle{Board(size)};
    for (int holes = random.below(6); holes > 0; --holes)
        puzzle.board.setHole(size.cellAt(random.below(size.area())));
    if (random.percent(40))
        puzzle.exactly.emplace();
    for (const Kind kind : allKinds) {
        puzzle.kinds.set(kind, random.percent(70));
        if (puzzle.exactly)
            (*puzzle.exactly)[kind] = random.below(4);
        puzzle.pins.push_back(turnsOf(kind).back().movedBy(size.cellAt(random.below(size.area()))));
        if (findMisfit(puzzle.board, puzzle.pins))
            puzzle.pins.pop_back();
    }
    return {puzzle, random.next()};
}

TEST(SavedBoards, ComeBackWhole) {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const SavedBoards saved{{randomSeededPuzzle(random), randomSeededPuzzle(random)},
                                round % 2 == 0 ? std::nullopt : std::optional(round)};
        EXPECT_EQ(readSavedBoards(writeSavedBoards(saved)), saved);
    }
}

TEST(SavedBoards, TheFormat1SampleStillOpens) {
    const Puzzle pinned{Board({4, 3}, {{0, 0}, {0, 2}, {2, 2}, {3, 2}}),
                        {turnsOf(Kind::O)[0].movedBy({2, 0})},
                        {Kind::O, Kind::L, Kind::T}};
    const Puzzle exact{.board = Board({4, 4}), .exactly = readPieces("LLZZ")};
    EXPECT_EQ(readSavedBoards(test::contentsOf(test::dataPath("saved/tiling-format-1.triptych"))),
              (SavedBoards{{{pinned, 18446744073709551615U}, {exact}}, 819}));
}

TEST(SavedBoards, OnlyShownPiecesNeedFormat2) {
    SavedBoards saved = readSavedBoards(test::contentsOf(test::dataPath("saved/tiling-format-2.triptych")));
    EXPECT_EQ(countsOf(saved.boards[0].precedent.pieces), readPieces("JJ"));
    EXPECT_EQ(readSavedBoards(writeSavedBoards(saved)), saved);
    EXPECT_THAT(writeSavedBoards(saved), testing::HasSubstr(R"("format": 2)"));
    saved.boards[0].precedent = {};
    saved.boards[1].puzzle.board.setHole({1, 1});
    EXPECT_THAT(writeSavedBoards(saved), testing::HasSubstr(R"("format": 1)"));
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
}

} // namespace
} // namespace triptych::tiling
