#include "tests/ui/tiling/tiling_tab_test.h"
#include "ui/tiling/tiling_texts.h"

#include <QTest>
#include <QToolButton>

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class BoardPlayTest : public TilingTabTest {
protected:
    void play(const std::string& grid) {
        startWith(grid);
        press(Qt::ALT | Qt::Key_3);
        settle();
    }
    void hit(std::initializer_list<QKeyCombination> keys) {
        for (const QKeyCombination key : keys) {
            press(key);
            settle();
        }
    }
    std::string laid() { return exportText("My Tiling"); }
};

TEST_F(BoardPlayTest, PiecesAreLaidTurnedMovedAndLiftedByMouse) {
    play("....\n....\n....\n....\n");
    const BoardList before = document().state();
    clickButton("Take O");
    click({0, 0});
    EXPECT_EQ(laid(), "OO..\nOO..\n....\n....\n");
    drag({0, 0}, {2, 0});
    clickButton("Take I");
    click({0, 3}, Qt::RightButton);
    click({0, 3});
    EXPECT_EQ(laid(), "..OO\n..OO\n....\nIIII\n");
    click({3, 0}, Qt::RightButton);
    drag({0, 3}, {0, 4});
    EXPECT_EQ(laid(), "....\n....\n....\n....\n");
    press(QKeySequence::Undo);
    EXPECT_EQ(laid(), "....\n....\n....\nIIII\n");
    EXPECT_EQ(document().state(), before);
}

TEST_F(BoardPlayTest, APieceCanBeDraggedFromTheTray) {
    play("..\n..\n");
    auto& slot = control<QToolButton>("Take O");
    const QPoint target = slot.mapFromGlobal(
        frame().canvas().mapToGlobal(frame().canvas().viewport().centreOf({1, 1}).toPoint()));
    QTest::mousePress(&slot, Qt::LeftButton);
    QTest::mouseRelease(&slot, Qt::LeftButton, {}, target);
    settle();
    EXPECT_EQ(verdict().badge, "Solved at par");
}

TEST_F(BoardPlayTest, AGameIsWonByKeyboardAlone) {
    play("....\n....\n");
    frame().canvas().setFocus();
    hit({Qt::Key_I, Qt::Key_X, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return});
    EXPECT_EQ(verdict().headline, "1 piece to go");
    hit({Qt::Key_Return});
    EXPECT_EQ(verdict().headline, "2 pieces to go");
    hit({Qt::Key_Return, Qt::Key_Up, Qt::Key_Return});
    EXPECT_EQ(verdict().badge, "Solved at par");
    EXPECT_EQ(laid(), "IIII\nIIII\n");
}

TEST_F(BoardPlayTest, TheVerdictPointsAtTheTroubleAndCanBeSwitchedOff) {
    play("....\n....\n....\n....\n");
    hit({Qt::Key_O});
    click({2, 2});
    settle();
    EXPECT_EQ(verdict().badge, "On course");
    click({0, 2});
    settle();
    EXPECT_EQ(verdict().badge, "Off par");
    drag({0, 2}, {0, 1});
    settle();
    EXPECT_EQ(verdict().badge, "Dead end");
    EXPECT_THAT(verdict().detail.toStdString(),
                testing::AllOf(HasSubstr("region at (2,0) has 2 cells"), HasSubstr("Lift the marked piece")));
    hit({Qt::Key_V});
    EXPECT_EQ(verdict().badge, "Your move");
    hit({Qt::Key_V, Qt::Key_H});
    EXPECT_EQ(verdict().badge, "On course");
    EXPECT_EQ(verdict().headline, "2 pieces to go");
    hit({Qt::Key_F});
    EXPECT_EQ(verdict().badge, "Finished for you");
    EXPECT_EQ(laid().substr(7, 2), "OO");
    hit({Qt::Key_R});
    EXPECT_EQ(verdict().headline, "4 pieces to go");
}

TEST_F(BoardPlayTest, HintWorksAfterACheckWasStopped) {
    play("....\n....\n");
    clickButton("Take O");
    click({0, 0});
    press(Qt::Key_Escape);
    hit({Qt::Key_H});
    EXPECT_EQ(laid(), "OOOO\nOOOO\n");
}

TEST_F(BoardPlayTest, HintsAloneSolveEveryBoardToPlay) {
    int played = 0;
    for (const Example& example : TilingTexts::tabInfo().examples) {
        if (example.group != "Boards to Play")
            continue;
        openFile(TRIPTYCH_SOURCE_DIR "/resources/examples/" + example.file.toStdString());
        hit({Qt::ALT | Qt::Key_3});
        for (int pieces = puzzle().board.freeArea() / 4; pieces > 0; --pieces)
            hit({Qt::Key_H});
        EXPECT_THAT(verdict().badge.toStdString(), testing::AnyOf("Solved", "Solved at par"))
            << example.title.toStdString();
        EXPECT_EQ(control<QToolButton>("Take I").isEnabled(), puzzle().isBalanced());
        ++played;
    }
    EXPECT_EQ(played, 6);
}

} // namespace
} // namespace triptych::ui
