#include "tests/support/packed_room.h"
#include "tests/ui/ghosts/ghosts_tab_test.h"
#include "tests/ui/support/pictures.h"
#include "ui/ghosts/house_texts.h"

#include <QHeaderView>
#include <QTreeView>

namespace triptych::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class LongSolveTest : public GhostsTabTest {
protected:
    void SetUp() override {
        clickButton("Solve as I draw");
        openText("packed.triptych", test::packedRoom());
        press(Qt::Key_F5);
        ASSERT_TRUE(waitFor([this] { return !verdict().detail.isEmpty(); }));
        ASSERT_EQ(verdict().tone, Tone::Working);
    }
};

TEST_F(GhostsTabTest, OpensSolvedAndStillAndSolvePlays) {
    EXPECT_EQ(verdict().headline, "21 steps");
    EXPECT_THAT(verdict().detail.toStdString(), HasSubstr("a and b"));
    EXPECT_THAT(look().named, ElementsAre(0, 1));
    EXPECT_FALSE(timeline().isPlaying());
    EXPECT_FALSE(document().isModified());
    clickButton("Solve");
    EXPECT_TRUE(timeline().isPlaying());
    EXPECT_EQ(timeline().length(), 21);
}

TEST_F(GhostsTabTest, EveryExampleOpensAndIsProved) {
    for (const Example& example : frame().info().examples) {
        window().opener().openExample(frame(), example);
        settle();
        EXPECT_EQ(document().name(), example.title);
        EXPECT_EQ(verdict().tone, example.title == "No Way Past" ? Tone::Impossible : Tone::Proved);
    }
}

TEST_F(GhostsTabTest, SolvesAsIDrawUnlessToldNotTo) {
    openText("niche.txt", niche);
    click({3, 2});
    EXPECT_EQ(verdict().tone, Tone::Working);
    EXPECT_FALSE(look().playback);
    settle();
    EXPECT_EQ(verdict().headline, "No plan");
    clickButton("Solve as I draw");
    click({3, 2}, Qt::RightButton);
    click({3, 3}, Qt::RightButton);
    EXPECT_EQ(verdict().badge, "Not solved");
    chooseMenu({"File", "Export", "Answers…"});
    EXPECT_THAT(problem(), HasSubstr("House 1 has no answer yet"));
    clickButton("Solve");
    settle();
    EXPECT_EQ(verdict().headline, "5 steps");
    EXPECT_GT(timeline().time() + timeline().isPlaying(), 0);
}

TEST_F(GhostsTabTest, UndoBringsAProofBackAtOnce) {
    openText("niche.txt", niche);
    clickButton("Solve as I draw");
    click({3, 2});
    EXPECT_EQ(verdict().badge, "Not solved");
    press(QKeySequence::Undo);
    EXPECT_EQ(verdict().badge, "Proved shortest");
    EXPECT_EQ(timeline().length(), 5);
}

TEST_F(LongSolveTest, StopKeepsTheBestPlanAndASecondTryLosesNothing) {
    ASSERT_TRUE(waitFor([this] { return verdict().badge == "Closing the gap…"; }));
    press(Qt::Key_F5);
    EXPECT_THAT(verdict().headline.toStdString(), HasSubstr(" to "));
    clickButton("Stop");
    settle();
    EXPECT_EQ(verdict().badge, "Stopped before a proof");
    EXPECT_THAT(ghosts::findFaults(house(), *look().playback->plan), testing::IsEmpty());
    const int steps = timeline().length();
    EXPECT_THAT(exportText("Answers"), testing::EndsWith(".." + std::to_string(steps) + '\n'));
    const QKeySequence solveAll = Qt::CTRL | Qt::SHIFT | Qt::Key_Return;
    for (const QKeySequence& again : {QKeySequence(Qt::Key_F5), solveAll}) {
        press(again);
        ASSERT_EQ(verdict().tone, Tone::Working);
        press(Qt::Key_Escape);
        settle();
        ASSERT_TRUE(look().playback);
        EXPECT_LE(timeline().length(), steps);
    }
}

TEST_F(LongSolveTest, TheFirstPlanShowsWhileTheSolveGoesOn) {
    ASSERT_TRUE(waitFor([this] { return look().playback != nullptr; }));
    EXPECT_EQ(verdict().tone, Tone::Working);
    EXPECT_THAT(ghosts::findFaults(house(), *look().playback->plan), testing::IsEmpty());
    EXPECT_EQ(timeline().length(), look().playback->plan->steps());
    EXPECT_THAT(control("Legend").accessibleDescription().toStdString(), HasSubstr("the first plan found"));
    press(Qt::Key_Escape);
    settle();
    EXPECT_FALSE(look().isFirstPlan);
}

TEST(SolveUnderWay, NamesAPlanInTidyingButCountsItOnlyOnceItCanBeShown) {
    HouseProgress progress{.bounds = {.lowerBound = 50}};
    const auto shown = [&] {
        const Verdict verdict = HouseTexts::verdictSoFar(ghosts::Objective::Steps, progress);
        return verdict.badge + '|' + verdict.headline;
    };
    EXPECT_EQ(shown(), "Looking for a plan…|At least 50 steps");
    progress.draft = 60;
    EXPECT_EQ(shown(), "Tidying a plan of 60 steps…|At least 50 steps");
    progress.bounds.cost = 58;
    EXPECT_EQ(shown(), "Closing the gap…|50 to 58 steps");
}

TEST_F(LongSolveTest, AnEditEndsTheSolveWithNoResult) {
    click({8, 8});
    EXPECT_EQ(verdict().badge, "Not solved");
    showPage("Contest");
    ASSERT_TRUE(waitToRead("The file has"));
    EXPECT_EQ(verdict().badge, "Not solved");
    EXPECT_FALSE(look().playback);
}

TEST_F(GhostsTabTest, TheTableAndTheCanvasShareTheSelection) {
    openText("train.txt", "8 4 2\n########\n#a b BA#\n##### ##\n########\n");
    showPage("Ghosts");
    ASSERT_TRUE(waitFor([this] { return look().survey && rowOf("Ghost table", 0).startsWith("a|5"); }));
    EXPECT_EQ(rowOf("Ghost table", 0), "a|5|5|0|5");
    EXPECT_EQ(rowOf("Ghost table", 1), "b|2|4|1|5");
    click({3, 1});
    auto& table = control<QTreeView>("Ghost table");
    EXPECT_EQ(table.currentIndex().row(), 1);
    EXPECT_THAT(svgOf(frame().film()), HasSubstr("wait 1"));
    clickRow("Ghost table", 0);
    EXPECT_EQ(look().selected, 0);
    EXPECT_THAT(svgOf(frame().film()), testing::Not(HasSubstr("wait 1")));
    clickAt(*table.header()->viewport(), {table.header()->sectionViewportPosition(1) + 20, 8});
    clickRow("Ghost table", 0);
    EXPECT_EQ(look().selected, 1);
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(GhostsTabTest, TrailsAndTheHeatMapSwitchOnAndOff) {
    openText("niche.txt", niche);
    const QImage withTrails = frame().canvas().grab().toImage();
    press(Qt::Key_T);
    EXPECT_NE(frame().canvas().grab().toImage(), withTrails);
    EXPECT_EQ(colourAt({3, 1}), colourAt({3, 2}));
    press(Qt::Key_H);
    EXPECT_NE(colourAt({3, 1}), colourAt({3, 2}));
    EXPECT_THAT(control("Legend").accessibleDescription().toStdString(), HasSubstr("from 1 to 3"));
    EXPECT_FALSE(document().isModified());
}

TEST(GhostGliding, NeverOvershootsOrTurnsBack) {
    const ghosts::Path path{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 0}, {4, 0}};
    for (int tick = 0; tick < 60; ++tick)
        EXPECT_LE(placeOnPath(path, tick / 10.0).x(), placeOnPath(path, (tick + 1) / 10.0).x());
    EXPECT_EQ(placeOnPath(path, 1.5), QPointF(1.5, 0));
    EXPECT_EQ(placeOnPath(path, 3.5), QPointF(3, 0));
    EXPECT_EQ(placeOnPath(path, 9), QPointF(4, 0));
}

} // namespace
} // namespace triptych::ui
