#include "tests/ui/ghosts/ghosts_tab_test.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QSpinBox>
#include <QTest>

namespace triptych::ui {
namespace {

using ghosts::Ghost;
using testing::ElementsAre;
using testing::HasSubstr;

class ArrangingAHouse : public GhostsTabTest {
protected:
    ArrangingAHouse() {
        openText("room.txt", "9 6 1\n#########\n#a#     #\n# A   # #\n#       #\n#       #\n#########\n");
    }

    void selectArea(Cell from, Cell to) {
        press(Qt::Key_B);
        drag(from, to);
    }
};

TEST_F(ArrangingAHouse, AnAreaMovesWithItsGhostsAndGivesBackWhatItPassed) {
    selectArea({1, 1}, {2, 2});
    drag({1, 1}, {5, 1});
    EXPECT_EQ(row(1), "#.....#.#");
    EXPECT_EQ(row(2), "#.......#");
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{5, 1}, {6, 2}}));
    drag({5, 1}, {3, 3});
    EXPECT_EQ(row(2), "#.....#.#");
    EXPECT_EQ(row(3), "#...#...#");
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(ArrangingAHouse, EscapeGivesUpAMoveAndTheAreaGoesBack) {
    selectArea({1, 1}, {2, 2});
    drag({1, 1}, {5, 1});
    const ghosts::House before = house();
    mouseDown({5, 1});
    mouseTo({3, 2});
    press(Qt::Key_Escape);
    mouseUp();
    EXPECT_EQ(house(), before);
    drag({5, 1}, {2, 1});
    EXPECT_EQ(house().ghosts.at(0).start, (Cell{2, 1}));
    EXPECT_EQ(row(2), "#.....#.#");
}

TEST_F(ArrangingAHouse, UndoEndsTheSelection) {
    const ghosts::House before = house();
    selectArea({1, 1}, {2, 2});
    drag({1, 1}, {5, 1});
    press(QKeySequence::Undo);
    press(Qt::Key_Delete);
    EXPECT_EQ(house(), before);
}

TEST_F(ArrangingAHouse, APartTravelsAsPlainText) {
    selectArea({1, 1}, {2, 2});
    press(QKeySequence::Cut);
    const QString text = QApplication::clipboard()->text();
    EXPECT_EQ(text, "2 2 1\na#\n.A\n0 0 0\n");
    EXPECT_EQ(row(1), "#.......#");
    EXPECT_THAT(house().ghosts, ElementsAre());

    mouseTo({3, 3});
    press(QKeySequence::Paste);
    click({7, 4});
    mouseTo({4, 1});
    paste(text.toStdString());
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{3, 3}, {4, 4}}, Ghost{{4, 1}, {5, 2}}));
    EXPECT_EQ(document().count(), 1);

    paste("12 2 0\n############\n############\n");
    EXPECT_THAT(problem(), HasSubstr("12 × 2 cells do not fit"));
}

TEST_F(ArrangingAHouse, AnAreaMirrorsAndFourTurnsCancel) {
    selectArea({1, 1}, {3, 2});
    press(Qt::CTRL | Qt::Key_M);
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{3, 1}, {2, 2}}));
    const ghosts::House mirrored = house();
    press(Qt::CTRL | Qt::Key_T);
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{2, 3}, {1, 2}}));
    for (int turn = 0; turn < 3; ++turn)
        press(Qt::CTRL | Qt::Key_T);
    EXPECT_EQ(house(), mirrored);
}

TEST_F(ArrangingAHouse, TheWholeHouseTurnsWithItsPlanAndCrops) {
    paste("0:(1,1,S),\n1:(1,2,S),\n2:(1,2,E),\n3:(2,2,E),\n");
    showPage("Draw");
    chooseMenu({"Edit", "Turn Clockwise"});
    settle();
    EXPECT_EQ(house().size(), (Size{6, 9}));
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{4, 1}, {3, 2}}));
    EXPECT_EQ(document().currentPuzzle().plans.at(0)->plan.paths.at(0),
              (ghosts::Path{{4, 1}, {3, 1}, {3, 1}, {3, 2}}));
    EXPECT_THAT(document().currentPuzzle().plans.at(0)->headings, ElementsAre("lldd"));

    selectArea({2, 0}, {5, 3});
    chooseMenu({"Edit", "Crop to the Area"});
    EXPECT_EQ(house().size(), (Size{4, 4}));
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{2, 1}, {1, 2}}));
}

TEST_F(ArrangingAHouse, ACropSaysWhenItDropsSpareGhostsOrThePlan) {
    openText("spares.triptych", R"json({"format": 1, "kind": "ghosts", "houses": [{"walls": ["....", "...."],
        "ghosts": [{"start": [2, 0], "goal": [2, 1]}], "spare_ghosts": [{"start": [0, 0], "goal": [3, 0]}],
        "plan": ["0:(2,0),", "1:(1,0),", "2:(1,1),", "3:(2,1),"]}]})json");
    showPage("Draw");
    selectArea({2, 0}, {3, 1});
    chooseMenu({"Edit", "Crop to the Area"});
    EXPECT_THAT(problem(), HasSubstr("no room for 1 ghost that was not in play and the opened plan"));
}

TEST_F(ArrangingAHouse, ItResizesFromAnySideButNeverThroughAGhost) {
    onDialog([this](QDialog& dialog) {
        QTest::keyClick(&control<QSpinBox>("Top"), Qt::Key_Down);
        EXPECT_THAT(visibleText(), HasSubstr("cut off the start or goal of a"));
        for (const char* side : {"Top", "Left", "Left"})
            QTest::keyClick(&control<QSpinBox>(side), Qt::Key_Up);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    chooseMenu({"Edit", "Resize…"});
    EXPECT_EQ(row(1), "#...#.....#");
    EXPECT_EQ(house().ghosts.at(0).start, (Cell{3, 1}));
    EXPECT_EQ(undoSteps(), 1);

    onDialog([this](QDialog& dialog) {
        QTest::keyClick(&control<QSpinBox>("Bottom"), Qt::Key_Up);
        EXPECT_EQ(house().size().height, 7);
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    chooseMenu({"Edit", "Resize…"});
    EXPECT_EQ(house().size().height, 6);
}

TEST_F(ArrangingAHouse, ResizeClosesWhenAWorkerEditsTheHouse) {
    openText("stuck.txt", "#########\n#aB ##Ab#\n#########\n#########\n");
    const ghosts::House stuck = house();
    onDialog([this](QDialog& dialog) {
        // As if Mend had been at work since before the dialog.
        for (QAbstractButton* button : frame().findChildren<QAbstractButton*>())
            if (button->text() == "Mend")
                button->click();
        EXPECT_TRUE(waitFor([&] { return !dialog.isVisible(); }));
    });
    chooseMenu({"Edit", "Resize…"});
    settle();
    EXPECT_EQ(verdict().tone, Tone::Proved);
    press(QKeySequence::Undo);
    EXPECT_EQ(house(), stuck);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(ArrangingAHouse, SymmetryRepeatsAStroke) {
    startBlank();
    press(Qt::Key_Y);
    click({2, 2});
    EXPECT_EQ(row(2), "#.#......#.#");
    EXPECT_EQ(row(6), "#..........#");
    press(Qt::SHIFT | Qt::Key_Y);
    click({3, 2});
    EXPECT_EQ(row(6), "#..#....#..#");
}

} // namespace
} // namespace triptych::ui
