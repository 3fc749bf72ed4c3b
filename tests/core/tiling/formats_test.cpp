#include "core/common/random.h"
#include "core/ghosts/formats.h"
#include "core/tiling/reading.h"
#include "core/tiling/writing.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

TEST(TilingFormats, ReadsEveryStyleOfCoordinates) {
    const std::vector<Board> expected{Board(defaultBoardSize, {{1, 2}, {8, 1}})};
    for (const char* text : {"(1,2);(8,1)", "[\n[1, 2],\n\n[8, 1]\n]", "x,y\r\n1,2\r\n8,1",
                             "row;col\n2;1\n1;8", "LIST\n1 2\n8 1", "Set 1: {1,2},{8,1}",
                             "holes = [Point(1, 2), Point(8, 1)]", R"([{"x":1,"y":2},{"x":8,"y":1}])"})
        EXPECT_EQ(boardsIn(text), expected) << text;
}

TEST(TilingFormats, EachHeaderSetsTheOrderOfCoordinatesAnew) {
    const Board board(defaultBoardSize, {{1, 2}});
    EXPECT_EQ(boardsIn("y,x\n2,1\n\nx,y\n1,2"), std::vector(2, board));
}

TEST(TilingFormats, RefusesBadInputAtItsPlace) {
    for (const auto& [text, place] : {std::pair{"", "1:1:"},
                                      {"(1,1);(-2,3)", "1:8:"},
                                      {"(2,)", "1:2:"},
                                      {"(10,3)", "1:2:"},
                                      {"(1.5,1)", "1:2:"},
                                      {"....\n...", "2:4:"},
                                      {"....\n..a.", "2:3:"},
                                      {"x,y\nNaN,1\n8,1", "2:1:"},
                                      {"1,1\n#DIV/0!;1\n8,1", "2:1:"},
                                      {"[(1,1)", "1:1:"}})
        EXPECT_THAT(test::refusalOf([source = text] { readBoards(source); }), testing::StartsWith(place))
            << text;
}

TEST(TilingFormats, WhatIsWrittenReadsBack) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        Board board({random.between(1, 6), random.between(1, 6)});
        for (int holes = random.below(12); holes > 0; --holes)
            board.setHole(board.size().cellAt(random.below(board.size().area())));
        const std::vector<Puzzle> puzzles{{board}, {board}};
        const std::vector<Result> results{solve({board}), {}};
        for (const std::string& text :
             {writeGrids(puzzles), writeCoordinates(puzzles), writeReport(puzzles, results, 819)}) {
            EXPECT_EQ(boardsIn(text), std::vector(2, board)) << text;
            EXPECT_GE(confidenceIn(text), std::max(Confidence::Possible, ghosts::confidenceIn(text))) << text;
        }
    }
}

TEST(TilingFormats, TellsBoardsFromHouses) {
    for (const char* text :
         {"4 3 1\n####\n#aA#\n####", "#####\n#a A#\n#####", "type octile\nmap\n..", "0:(1,4),", "Hello"})
        EXPECT_LT(confidenceIn(text), std::max(Confidence::Possible, ghosts::confidenceIn(text))) << text;
}

} // namespace
} // namespace triptych::tiling
