#include "tests/ui/ghosts/ghosts_tab_test.h"

#include <QPushButton>

namespace triptych::ui {
namespace {

using ghosts::Ghost;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(GhostsTabTest, FromDrawingToExportedFiles) {
    startBlank();
    EXPECT_EQ(verdict().headline, "No ghosts yet");
    EXPECT_FALSE(frame().mode().banner().findChild<QPushButton*>()->isEnabled());
    fillIn("Width", "7");
    fillIn("Height", "4");
    drag({1, 2}, {5, 2});
    click({3, 2}, Qt::RightButton);
    clickButton("Ghost");
    drag({1, 1}, {4, 1});
    drag({5, 1}, {2, 1});
    settle();
    EXPECT_EQ(verdict().headline, "5 steps");
    EXPECT_EQ(exportText("Houses"), niche);
    EXPECT_EQ(exportText("Answers"), "5\n");
    EXPECT_THAT(exportText("Plan as Maps"), testing::StartsWith("5\nStep 0:\n#######\n#aB Ab#\n"));
    EXPECT_EQ(exportText("Plan for Visualisers"), ghosts::writePlan(ghosts::solve(house()).plan));
}

TEST_F(GhostsTabTest, AFastDragSkipsNoCellAndIsOneUndoStep) {
    startBlank();
    mouseDown({2, 2});
    mouseTo({6, 2});
    mouseTo({9, 2});
    mouseUp();
    EXPECT_EQ(row(2), "#.########.#");
    EXPECT_EQ(undoSteps(), 1);
    press(QKeySequence::Undo);
    EXPECT_EQ(row(2), "#..........#");
    EXPECT_FALSE(document().isModified());
}

TEST_F(GhostsTabTest, UndoWithTheButtonHeldEndsTheStroke) {
    startBlank();
    mouseDown({2, 2});
    mouseTo({4, 2});
    press(QKeySequence::Undo);
    mouseTo({8, 2});
    mouseUp();
    EXPECT_EQ(row(2), "#..........#");
    press(QKeySequence::Redo);
    EXPECT_EQ(row(2), "#.###......#");
}

TEST_F(GhostsTabTest, LinesAndRectanglesKeepOnlyTheirLastShape) {
    startBlank();
    press(Qt::Key_L);
    mouseDown({2, 1});
    mouseTo({2, 6});
    mouseTo({5, 1});
    mouseUp();
    EXPECT_EQ(row(1), "#.####.....#");
    EXPECT_EQ(row(2), "#..........#");
    press(Qt::Key_R);
    mouseDown({3, 3});
    mouseTo({10, 7});
    mouseTo({7, 5});
    mouseUp();
    drag({4, 4}, {6, 4}, Qt::RightButton);
    EXPECT_EQ(row(4), "#..#...#...#");
    EXPECT_EQ(row(5), "#..#####...#");
    EXPECT_EQ(row(6), "#..........#");
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(GhostsTabTest, FillStopsAtWallsAndTheEraserDigs) {
    startBlank();
    drag({4, 1}, {4, 7});
    press(Qt::Key_F);
    click({2, 2});
    EXPECT_EQ(row(6), "#####......#");
    press(Qt::Key_E);
    drag({1, 6}, {2, 6});
    EXPECT_EQ(row(6), "#..##......#");
    press(Qt::Key_F);
    click({0, 0}, Qt::RightButton);
    EXPECT_EQ(row(6), "............");
}

TEST_F(GhostsTabTest, WallsFlowAroundGhostsAndGoals) {
    openText("niche.txt", niche);
    const auto before = house().ghosts;
    drag({0, 1}, {6, 1});
    EXPECT_EQ(row(1), "#..#..#");
    EXPECT_EQ(house().ghosts, before);
    settle();
    EXPECT_EQ(verdict().headline, "No plan");
}

TEST_F(GhostsTabTest, GhostsArePlacedDraggedAndRemoved) {
    startBlank();
    press(Qt::Key_G);
    click({0, 0});
    EXPECT_THAT(problem(), HasSubstr("needs a corridor cell"));
    click({2, 2});
    drag({5, 5}, {8, 5});
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{2, 2}, {3, 2}}, Ghost{{5, 5}, {8, 5}}));
    drag({2, 2}, {2, 6});
    press(Qt::Key_S);
    drag({8, 5}, {9, 1});
    mouseDown({2, 2});
    for (const Cell place : {Cell{4, 5}, Cell{5, 5}, Cell{0, 5}})
        mouseTo(place);
    mouseUp();
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{4, 5}, {2, 6}}, Ghost{{5, 5}, {9, 1}}));
    click({2, 6}, Qt::RightButton);
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{5, 5}, {9, 1}}));
    EXPECT_EQ(undoSteps(), 6);
}

TEST_F(GhostsTabTest, AGhostOnAGoalIsExportedAsMovingAi) {
    openText("niche.txt", niche);
    drag({1, 1}, {2, 1});
    chooseMenu({"File", "Export", "Houses…"});
    EXPECT_THAT(problem(), HasSubstr("a starts on a goal at (2,1)"));
    onFileDialog(scratch.path("attic.map"));
    clickButton("Export MovingAI Map and Scenario…");
    settle();
    const ghosts::House drawn = house();
    EXPECT_EQ(test::contentsOf(scratch.path("attic.scen")), ghosts::writeScenario(drawn, "attic.map"));
    restart();
    openFile(scratch.path("attic.scen"));
    EXPECT_EQ(house(), drawn);
}

TEST_F(GhostsTabTest, ShrinkingDropsNoGhostAndResizingIsItsOwnStep) {
    openText("niche.txt", niche);
    fillIn("Width", "6");
    EXPECT_THAT(visibleText(), HasSubstr("cut off the start or goal of b"));
    EXPECT_EQ(undoSteps(), 0);
    fillIn("Width", "9");
    click({7, 1});
    EXPECT_EQ(row(1), "#......##");
    press(QKeySequence::Undo);
    EXPECT_EQ(row(1), "#.......#");
}

TEST_F(GhostsTabTest, DrawsFromTheKeyboard) {
    startBlank();
    mouseTo({2, 2});
    frame().setFocus();
    for (const char* keys : {"Return", "Return", "Right", "Return", "Delete", "Right", "G", "Shift+Down"})
        press(QKeySequence(keys));
    EXPECT_EQ(row(2), "#.#........#");
    EXPECT_THAT(house().ghosts, ElementsAre(Ghost{{4, 2}, {4, 3}}));
}

} // namespace
} // namespace triptych::ui
