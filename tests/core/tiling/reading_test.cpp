#include "core/ghosts/formats.h"
#include "core/tiling/reading.h"
#include "tests/core/tiling/oracle.h"
#include "tests/support/refusal.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

namespace triptych::tiling {
namespace {

using Boards = std::vector<Board>;

void expectPlainly(const std::string& text, const Boards& expected) {
    ASSERT_EQ(test::refusalOf([&] { readBoards(text); }), "accepted") << text;
    const std::vector<Doubt> doubts = readBoards(text).doubts;
    EXPECT_EQ(boardsIn(text), expected) << text;
    EXPECT_EQ(doubts.empty() ? "" : doubts.front().taken, "") << text;
    EXPECT_GE(confidenceIn(text), std::max(Confidence::Possible, ghosts::confidenceIn(text))) << text;
}

/// The text reads as `taken` and offers a reading that makes it `other`, about which there is no more doubt.
void expectTwoReadings(const std::string& text, const Boards& taken, const Boards& other) {
    ASSERT_EQ(test::refusalOf([&] { readBoards(text); }), "accepted") << text;
    const std::vector<Doubt> doubts = readBoards(text).doubts;
    EXPECT_EQ(boardsIn(text), taken) << text;
    ASSERT_EQ(doubts.size(), 1U) << text;
    const auto second = readBoards(text, {}, {doubts[0].otherReading});
    EXPECT_EQ(boardsIn(text, {doubts[0].otherReading}), other) << text;
    for (const Doubt& doubt : second.doubts)
        EXPECT_NE(doubt.otherReading, doubts[0].otherReading) << text;
}

Board withHoles(const std::vector<Cell>& holes) {
    return Board(defaultBoardSize, holes);
}

TEST(BoardReader, TakesOffAnyWrapping) {
    const std::string grid = "X....\n.....\n.....\n....X\n";
    for (const auto& texts :
         {test::wrappedLines(grid), test::wrappedLines(test::replaced(grid, ".", "_")),
          test::wrappedLines(test::replaced(grid, ".", "-")), test::wrappedCells(grid, '.')})
        for (const std::string& text : test::wrappedAgain(texts))
            expectPlainly(text, {Board({5, 4}, {{0, 0}, {4, 3}})});
    for (const char* holes : {"(1,2);(8,11)\n", "(1, 2)\n(8, 11)\n", "1 2\n8 11\n", "y,x\n2,1\n11,8\n"})
        for (const std::string& text : test::wrappedAgain(test::wrappedLines(holes)))
            expectPlainly(text, {withHoles({{1, 2}, {8, 11}})});
}

TEST(BoardReader, ObeysWhatNamesTheOrder) {
    for (const char* text : {"Holes (row, col):\n(2,1)\n(11,8)",
                             "Holes (y, x): (2,1);(11,8)",
                             "(y, x): (2,1);(11,8)",
                             "# y first\n2 1\n11 8",
                             "Holes by row and column\n[[2,1],[11,8]]",
                             "holes = [ # (r, c)\n(2,1),\n(11,8)]",
                             "hole_y,hole_x\n2,1\n11,8",
                             "HoleRow;HoleCol\n2,0;1,0\n11,0;8,0",
                             "\"y\",\"x\"\n\"2\",\"1\"\n\"11\",\"8\"",
                             "y x\n2,1\n11,8",
                             "Row (from 0)\tColumn (from 0)\n2\t1\n11\t8",
                             "| Row | Col |\n|--:|--:|\n| **2** | `1` |\n| 11 | 8 |",
                             "y | x\n--|--\n2 | 1\n11 | 8",
                             ",y,x\n0,2,1\n1,11,8",
                             "   y  x\n0  2  1\n1 11  8",
                             "name,x,,y,\nTop left,1,,2,\nb,8,,11,",
                             "row=2, col=1\nrow=11, col=8",
                             "- y: 2\n  x: 1\n- y: 11\n  x: 8",
                             R"([{"row": 2, "col": 1}, {"y": 11, "x": 8}])",
                             "Rows and columns count from 0\n(1,2);(8,11)",
                             "Holes (1-based):\n(2,3);(9,12)",
                             "1.0 2.\n8e0 1.1e+01",
                             "x,y\n(1,2)\n(8,11)",
                             "x,y,note\n1,2,\"left\n3,3\n\neye\"\n8,11,",
                             "x,y,\"note; any\"\n1,2,\"a \"\"b\"\", c\"\n8,11,\"\"\"d\"\"\"",
                             "Holes (row, column)\n(2, 1)\n(11, 8)",
                             "#,y,x\n1,2,1\n2,11,8",
                             "ypos,xpos\n2,1\n11,8",
                             "set,y,x,note\nA,2,1\nA,11,8,eye",
                             "|n|Hole|\n|-|-|\n|1|(1,2)|\n|2|(8,11)|",
                             "（1，2）；（8，11）",
                             "holes: [(1.0, 2.0), (8.0, 11.0)]"})
        expectPlainly(text, {withHoles({{1, 2}, {8, 11}})});
}

TEST(BoardReader, ObeysWhatNamesTheSize) {
    for (const std::string heading : {"size = 8x6\n",
                                      "Size: 8 × 6\n",
                                      "Size: 8\3276\n",
                                      "8x6\n",
                                      "8×6\n",
                                      "An 8 by 6 board\n",
                                      "width=8 height=6\n",
                                      "w=8 h=6\n",
                                      "Height: 6\nWidth: 8\n",
                                      "width 8\nheight 6\n",
                                      "6 rows, 8 columns\n",
                                      "8 wide, 6 high\n",
                                      "rows = 6, cols = 8\n",
                                      "rows, cols = 6, 8\n",
                                      "size = (8, 6)\n",
                                      "size: [8, 6]\n",
                                      "W, H = 8, 6\n",
                                      "Board 6x8 (rows x cols)\n",
                                      "Size (HxW): 6x8\n",
                                      "width,height\n8,6\n",
                                      "width,8\nheight,6\n",
                                      "size = \"8x6\"\n",
                                      "size = 8x6, holes = ",
                                      "width=8 height=6 holes: ",
                                      "**Board (8x6):** ",
                                      "8x6: "})
        expectPlainly(heading + "[(7,0), (0,5)]", {Board({8, 6}, {{7, 0}, {0, 5}})});
    for (const char* object :
         {R"({"width": 8, "height": 6, "holes": [[7, 0]]})", "{\n\"size\": [8, 6],\n\"holes\": [[7, 0]]\n}"})
        expectPlainly(object, {Board({8, 6}, {{7, 0}})});
    expectPlainly("Holes in rows 3 and 4\n(1,3)", {withHoles({{1, 3}})});
    expectPlainly("Size: 2x2\n[]\n\n[]", {Board({2, 2}), Board()});
}

TEST(BoardReader, KeepsAGridWithASentenceUnderIt) {
    expectPlainly("X.\n..\nThat was a board.", {Board({2, 2}, {{0, 0}})});
}

TEST(BoardReader, FindsWhereBoardsEnd) {
    const Boards two{withHoles({{1, 1}, {2, 2}}), withHoles({{3, 3}, {4, 4}})};
    for (const char* text : {"[(1,1),(2,2)]\n[(3,3),(4,4)]", "1: (1,1);(2,2)\n2: (3,3);(4,4)",
                             "set,x,y\nA,1,1\nA,2,2\n\nB,3,3\nB,4,4", "x,y\n1,1\n2,2\nSet 2,\n3,3\n4,4",
                             "- Set 1: (1,1);(2,2)\n- Set 2: (3,3);(4,4)",
                             "| Set | Holes |\n|--|--|\n| Set 1: | (1,1);(2,2) |\n| Set 2: | (3,3);(4,4) |"})
        expectPlainly(text, two);
    expectPlainly("[]\n[(1,1)]", {Board(), withHoles({{1, 1}})});
    expectPlainly("(1,1);(2,2);\n(3,3);(4,4)", {withHoles({{1, 1}, {2, 2}, {3, 3}, {4, 4}})});
    expectPlainly("[[\"..\", \"X.\"], [\".X\", \"..\"]]", {Board({2, 2}, {{0, 1}}), Board({2, 2}, {{1, 0}})});
}

TEST(BoardReader, OffersTheOtherWayToSplit) {
    const Boards one{withHoles({{1, 1}, {2, 2}, {3, 3}, {4, 4}})};
    const Boards two{withHoles({{1, 1}, {2, 2}}), withHoles({{3, 3}, {4, 4}})};
    for (const char* text : {"(1,1);(2,2)\n(3,3);(4,4)", "1. (1,1), (2,2),\n2. (3,3), (4,4),",
                             "1,1 2,2\n3,3 4,4", "x,y\n1,1\n2,2\n\n3,3\n4,4", "x,y\n1,1\n2,2\n,\n3,3\n4,4"})
        expectTwoReadings(text, one, two);
    expectTwoReadings("1,1\n2,2\n\n3,3\n4,4", two, one);
    expectTwoReadings("Hole 1: (1,1)\nHole 2: (2,2)", {withHoles({{1, 1}}), withHoles({{2, 2}})},
                      {withHoles({{1, 1}, {2, 2}})});
    expectTwoReadings("X.\n\n..", {Board({2, 1}, {{0, 0}}), Board({2, 1})}, {Board({2, 2}, {{0, 0}})});
}

TEST(BoardReader, OffersTheOtherMeaningOfMarks) {
    const Boards tee{Board({3, 2}, {{0, 1}, {2, 1}})};
    const Boards corners{Board({3, 2}, {{0, 0}, {1, 0}, {2, 0}, {1, 1}})};
    for (const char* text :
         {"###\n #", "XXX\n X", "  # # #\n    #", "111\n010", "1 1 1\n0 1 0", "1.0,1.0,1.0\n0.0,1.0,0.0",
          "[[1,1,1],[0,1,0]]", "grid = [\n  [1, 1, 1],\n  [0, 1, 0],\n]",
          "array([[1., 1., 1.],\n  [0., 1., 0.]])", "[\"111\", \"010\"]", "000\n101", "[0, 0, 0]\n[1, 0, 1]"})
        for (const std::string& wrapped : test::wrappedAgain({text + std::string("\n")}))
            expectTwoReadings(wrapped, tee, corners);
    expectTwoReadings("###\n.#.", corners, tee);
    expectTwoReadings("##\n##", {Board({2, 2})}, {Board({2, 2}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}})});
    for (const char* text : {"0 1\n1 1\n1 1", "[[0,1],[1,1],[1,1]]"})
        expectTwoReadings(text, {withHoles({{0, 1}, {1, 1}})}, {Board({2, 3}, {{0, 0}})});
    for (const char* text : {"(0,1);(1,1)", "x,y\n0,1\n1,1", "0,1 1,1", "[(0,1), (1,1)]"})
        expectPlainly(text, {withHoles({{0, 1}, {1, 1}})});
}

TEST(BoardReader, TellsOfGuessesThatOnlyAnEditCanSettle) {
    for (const auto& [text, taken] :
         {std::pair{"Two 2x2 holes\n(1,1)", "2x2 was read as the board's size"},
          {"size = 8x6\nSet 1: []\nSet 2: []", "the size of the one above, 8x6"},
          {"(1,2)\nCoordinates are (row, col).", "not applied to the holes above"},
          {"about 1,1\n2,2", "'about 1,1' was read as a title"},
          {",,\n,X,\n,,", "which makes it 3x3"},
          {"Holes 1,1 2,2\n3,3", "'Holes 1,1 2,2' was read as a title"},
          {"satır;sütun\n2;1", "the first column was read as x"},
          {"i,j\n2,1", "the first column was read as x"},
          {"X..\n...\n   \n..X", "these spaces were read as the end of a board"},
          {"x,y,floor\n1,1,1\n2,2,2", "the column 'floor' was left out"}})
        EXPECT_THAT(readBoards(text).doubts,
                    testing::ElementsAre(testing::Field(&Doubt::taken, testing::HasSubstr(taken))));
}

TEST(BoardReader, ReadsTheRowsUnderARowOfUnits) {
    for (const std::string units :
         {",-,-,", "-,-,-,-", ",m,m,", "name,[cells],[cells],text", ",column,row"}) {
        const std::string text = "set,x,y,note\n" + units + "\nA,1,2,eye\nB,3,4,eye";
        EXPECT_EQ(boardsIn(text), (Boards{withHoles({{1, 2}}), withHoles({{3, 4}})})) << units;
        EXPECT_THAT(readBoards(text).doubts, testing::ElementsAre(testing::Field(&Doubt::line, 2))) << units;
    }
}

/// Work that grew with the square of a line's length would take hours here.
TEST(BoardReader, RefusesVeryLongLines) {
    const std::string cells = test::aroundLines(std::string(200'000, '\n'), "\"#\",", "") + "\"#\"\n";
    EXPECT_THAT(test::refusalOf([&] { readBoards(cells + cells + cells); }),
                testing::HasSubstr("wider than the limit"));
}

TEST(BoardReader, RefusesEndlessTitlesAndRows) {
    const auto refusalOfMany = [](const std::string& line) {
        return test::refusalOf(
            [&] { readBoards(test::aroundLines(std::string(100'001, '\n'), line, "\n")); });
    };
    EXPECT_EQ(refusalOfMany("A title"), "100001:1: there are more titles than the limit of 100000");
    EXPECT_EQ(refusalOfMany(",X,"), "257:1: this board is higher than the limit of 256 rows");
}

TEST(BoardReader, RefusesWithThePlaceInTheOriginal) {
    for (const auto& [text, start] :
         {std::pair{"> - `(1,1)`\n> - `(2,20)`", "2:9: '20' is off the 10x20 board"},
          {"| x | y |\n|---|---|\n| 1 |   |", "3:10: a hole has two coordinates"},
          {"x,y\nabout 1,1\n2,2", "2:1: a coordinate is a whole number"},
          {"x,y\n1,1\nn/a,n/a\n2,2", "3:1: a coordinate is a whole number"},
          {"set,x,y,note\nA,1,1,eye, left", "2:1: this row does not have the columns"},
          {"A;1;1;eye\n2;2", "1:1: this could be a title or a hole"},
          {"An 8x6 board (1,1)\n(2,2)", "1:1: this could be a title or holes"},
          {".... // top\n.X..", "1:5: a grid has"},
          {"size = 300x6\n[]", "1:8: a size is WxH"},
          {"Size: large\n[]", "1:7: a size is WxH"},
          {"[\"....\", \"...\"]", "1:16: this row has 3 cells"},
          {"0 1 0\n0 1", "2:4: this row has 2 cells"},
          {"set,x,y\n1,0,0\n2,0,0\n1,1,1", "4:1: this board has rows further up"},
          {"x = [1, 2]\ny = [3, 4]", "1:1: this lists one coordinate"},
          {"xs = [1, 2]\nys = [3, 4]", "1:1: this lists one coordinate"},
          {"Counted from 1\n(0,1)", "2:2: '0' is off the 10x20 board, where x runs from 1 to 10"}})
        EXPECT_THAT(test::refusalOf([source = text] { readBoards(source); }), testing::StartsWith(start));
}

} // namespace
} // namespace triptych::tiling
