#include "tests/ui/tiling/tiling_tab_test.h"
#include "ui/widgets/finding_list.h"

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class BoardCheckTest : public TilingTabTest {
protected:
    void check(const std::string& boards, const std::string& answer) {
        openFile(scratch.write("boards.txt", boards));
        paste(answer);
    }
};

TEST_F(BoardCheckTest, APastedGridIsMarkedSavedAndClosed) {
    check("..X\nX..\n", "SSX\nXSS\n");
    EXPECT_EQ(verdict().badge, "Their answer is wrong");
    EXPECT_THAT(verdict().detail.toStdString(), HasSubstr("S and Z exchanged"));
    EXPECT_THAT(exportText("The Marks"), HasSubstr("The S at (0,0) has the shape of Z."));
    const std::string path = saveDocument();
    clickButton("Close Answer");
    EXPECT_EQ(frame().mode().info().name, "Draw");
    press(Qt::ALT | Qt::Key_4);
    EXPECT_EQ(frame().mode().info().name, "Draw");
    press(QKeySequence::Undo);
    openFile(path);
    EXPECT_EQ(verdict().headline, "1 fault");
}

TEST_F(BoardCheckTest, NoAnswerOrMarkIsOfferedTheNameOfTheBoardsFile) {
    openFile(scratch.write("holes.txt", "..X\n..X\n"));
    EXPECT_EQ(nameOfferedFor("This Tiling"), "holes-tiling.txt");
    EXPECT_EQ(nameOfferedFor("All Tilings and the Score"), "holes-tilings.txt");
    EXPECT_EQ(nameOfferedFor("Boards as Grids"), "holes.txt");
    paste("OOX\nOOX\n");
    EXPECT_EQ(nameOfferedFor("The Marks"), "holes-marks.txt");
}

TEST_F(BoardCheckTest, AFaultIsPickedOutAndOursCanStepAside) {
    check("....\n....\n....\n", "TTOO\nTTOO\nIIII\n");
    const QImage before = frame().canvas().grab().toImage();
    clickButton("Next Fault");
    EXPECT_EQ(control<FindingList>("Faults").chosen(), 0);
    EXPECT_NE(frame().canvas().grab().toImage(), before);
    const int both = frame().canvas().scene()->bounds(0).width();
    clickButton("Show ours beside it");
    EXPECT_LT(2 * frame().canvas().scene()->bounds(0).width(), both + 1);
}

TEST_F(BoardCheckTest, ASetOfAnswersIsScoredWithItsFalseRefusal) {
    check("....\n....\n\n..X\n..X\n\n...\n...\n", "OOOO\nOOOO\n\n..X\n..X\n\n...\n...\n");
    auto& marks = control<FindingList>("Marks");
    ASSERT_TRUE(
        waitFor([&] { return marks.count() == 3 && marks.item(2)->text() == "Board 3: best. No tiling"; }));
    EXPECT_EQ(marks.item(1)->text(), "Board 2: wrong. It can be done");
    fillIn("Code size", "819");
    EXPECT_TRUE(comesToShow("Score = 181"));
    clickAt(*marks.viewport(), marks.visualItemRect(marks.item(1)).center());
    EXPECT_EQ(verdict().headline, "It can be done");
}

TEST_F(BoardCheckTest, ARightGridDoesNotHideAWrongOne) {
    check("....\n....\n\n..X\nX..\n", "OOOO\nOOOO\n\nSSX\nXSS\n");
    ASSERT_TRUE(waitFor([&] { return verdict().headline == "1 of 2 wrong"; }));
    clickButton("Next Fault");
    EXPECT_EQ(verdict().headline, "1 fault");
}

TEST_F(BoardCheckTest, ARunOfGridsTakesThePlaceOfABoardOnlyIfThatHoldsNoWork) {
    const std::string grids = "OOOO\nOOOO\n\nSSX\nXSS\n";
    check(".......\n", grids);
    EXPECT_EQ(document().count(), 2);
    EXPECT_TRUE(comesToShow("M = "));
    press(QKeySequence::Undo);
    click({0, 0});
    paste(grids);
    EXPECT_EQ(document().count(), 3);
}

TEST_F(BoardCheckTest, WideBoardsStandOneAboveTheOther) {
    check("........\n........\n", "OOOOIIII\nOOOOIIII\n");
    const QRect both = frame().canvas().scene()->bounds(0);
    clickButton("Show ours beside it");
    const QRect one = frame().canvas().scene()->bounds(0);
    EXPECT_EQ(both.width(), one.width());
    EXPECT_GT(both.height(), 2 * one.height());
}

TEST_F(BoardCheckTest, AGridWithOtherHolesBringsItsBoardUnlessToldOtherwise) {
    check("X....X\n.....X\nXXX...\n", "OOXXII\nOOXXXX\nXXXXXX\n");
    EXPECT_EQ(document().count(), 2);
    clickButton("Check it against the open board");
    settle();
    EXPECT_EQ(document().count(), 1);
    EXPECT_THAT(verdict().detail.toStdString(), HasSubstr("lacks the board's hole at (0,0)"));
}

} // namespace
} // namespace triptych::ui
