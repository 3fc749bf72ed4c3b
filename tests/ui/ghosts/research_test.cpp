#include "tests/ui/ghosts/ghosts_tab_test.h"

#include <QDir>

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class MovingAiTest : public GhostsTabTest {
protected:
    MovingAiTest() {
        QDir().mkpath(QString::fromStdString(scratch.path("elsewhere")));
        attic.walls[{2, 1}] = true;
        attic.ghosts = {{{0, 0}, {1, 0}}, {{0, 1}, {4, 1}}, {{0, 2}, {4, 2}}};
        map = scratch.write("attic.map", ghosts::writeMap(attic));
        beside = scratch.write("attic-1.scen", ghosts::writeScenario(attic, "maps/attic.map"));
        apart = scratch.write("elsewhere/attic-1.scen", ghosts::writeScenario(attic, "attic.map"));
    }

    ghosts::House attic{Grid<bool>({5, 3})};
    std::string map;
    std::string beside;
    std::string apart;
};

TEST_F(MovingAiTest, AScenarioFindsItsMapBesideIt) {
    openFile(beside);
    EXPECT_EQ(house(), attic);
    EXPECT_FALSE(document().isModified());
}

TEST_F(MovingAiTest, AScenarioWaitsForItsMap) {
    openFile(apart);
    EXPECT_THAT(verdict().detail.toStdString(), HasSubstr("Open attic.map"));
    openFile(map);
    EXPECT_EQ(house(), attic);
    EXPECT_EQ(verdict().tone, Tone::Proved);
}

TEST_F(MovingAiTest, ThePairOpensTogetherInEitherOrder) {
    for (const auto& [first, second] : {std::pair(map, beside), {beside, map}, {map, apart}, {apart, map}}) {
        window().opener().openFiles({QString::fromStdString(first), QString::fromStdString(second)});
        settle();
        EXPECT_EQ(house(), attic) << first << ", then " << second;
        EXPECT_EQ(problem(), "");
        if (document().isModified())
            onQuestion(QMessageBox::Discard);
        startBlank();
    }
}

TEST_F(MovingAiTest, ABrokenMapBesideTheScenarioIsNamed) {
    scratch.write("attic.map", "type octile\nheight 3\nwidth 5\nmap\n..?..\n");
    openFile(beside);
    EXPECT_THAT(problem(), HasSubstr("attic.map, has a fault. Line 5, column 3"));
}

TEST_F(MovingAiTest, TheNumberOfAgentsIsChosenAndSaved) {
    openFile(beside);
    fillIn("Ghosts in play", "1");
    settle();
    EXPECT_EQ(verdict().headline, "1 step");
    const std::string path = saveDocument();
    restart();
    openFile(path);
    showPage("Ghosts");
    click({4, 2});
    fillIn("Ghosts in play", "3");
    EXPECT_THAT(visibleText(), HasSubstr("The goal of c, (4,2), is not a corridor cell"));
    fillIn("Ghosts in play", "2");
    EXPECT_EQ(house().ghosts.back(), attic.ghosts[1]);
    paste("0:(0,0),\n1:(1,0),\n");
    EXPECT_EQ(house().ghostCount(), 1);
    EXPECT_TRUE(waitToRead("which is optimal"));
}

TEST_F(GhostsTabTest, TheTableCopesWithTheMostGhosts) {
    clickButton("Solve as I draw");
    ghosts::House hall{Grid<bool>({100, 50})};
    for (int ghost = 0; ghost < ghosts::maxGhosts; ++ghost)
        hall.ghosts.push_back({hall.size().cellAt(ghost), hall.size().cellAt(ghost)});
    scratch.write("hall.map", ghosts::writeMap(hall));
    openText("hall.scen", ghosts::writeScenario(hall, "hall.map"));
    EXPECT_EQ(house().ghostCount(), 100);
    fillIn("Ghosts in play", "5000");
    click({99, 49});
    EXPECT_EQ(control<QAbstractItemView>("Ghost table").currentIndex().row(), 4999);
    EXPECT_TRUE(waitFor([this] { return rowOf("Ghost table", 4999) == "5000|0|||"; }));
}

TEST_F(GhostsTabTest, AnOpenedPlanIsPlayedAndItsCollisionsAreListed) {
    openText("niche.txt", niche);
    showPage("Plan");
    onFileDialog(
        scratch.write("theirs.txt", "0:(1,1),(5,1),\n1:(2,1),(4,1),\n2:(3,1),(3,1),\n3:(4,1),(2,1),\n"));
    clickButton("Open a Plan…");
    settle();
    ASSERT_TRUE(waitToRead("The plan takes 3 steps and has 1 fault. The shortest legal plan takes 5."));
    EXPECT_EQ(timeline().length(), 3);
    EXPECT_EQ(rowOf("Faults", 0), "Step 2: a and b share (3,1).");
    clickRow("Faults", 0);
    EXPECT_EQ(timeline().step(), 2);
    clickButton("Show the opened plan");
    EXPECT_EQ(timeline().length(), 5);

    const ghosts::SavedHouses saved = document().state();
    const std::string path = saveDocument();
    restart();
    openFile(path);
    EXPECT_TRUE(document().state() == saved);
    showPage("Plan");
    ASSERT_TRUE(waitToRead("has 1 fault"));
    click({3, 1});
    ASSERT_TRUE(waitToRead("has 3 faults"));
    press(Qt::Key_S);
    click({1, 1}, Qt::RightButton);
    ASSERT_TRUE(waitToRead("has 1 fault"));
    EXPECT_EQ(rowOf("Faults", 0), "The plan moves 2 ghosts, but the house has 1.");
    clickButton("Remove the Opened Plan");
    EXPECT_THAT(visibleText(), HasSubstr("Check somebody else's plan"));
}

TEST_F(GhostsTabTest, ALegalPlanIsComparedWithTheOptimumAndAStrayOneRefused) {
    openText("hall.txt", "4 1 1\na.A.\n");
    paste("0:(0,0),(1,0),\n");
    EXPECT_THAT(problem(), HasSubstr("is 2 in the plan, but 1 in this house"));
    paste("0:(0,0),\n1:(0,0),\n2:(1,0),\n3:(2,0),\n");
    EXPECT_TRUE(waitToRead("takes 3 steps, 1 more than the optimum of 2"));
}

} // namespace
} // namespace triptych::ui
