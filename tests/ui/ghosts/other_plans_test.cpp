#include "tests/ui/ghosts/ghosts_tab_test.h"
#include "tests/ui/support/drop.h"
#include "tests/ui/support/pictures.h"

#include <QApplication>
#include <QLineEdit>

namespace triptych::ui {
namespace {

using testing::HasSubstr;

class OtherPlansTest : public GhostsTabTest {
protected:
    static constexpr const char* report =
        "takes 4 steps, 1 more than the optimum of 3. Its sum of costs is 6";

    static std::string porch(const std::string& ending) { return test::dataPath("seeds/porch" + ending); }

    void drop(const std::vector<std::string>& paths) {
        dropFiles(window(), paths);
        settle();
    }
};

TEST_F(OtherPlansTest, EveryFormIsPastedIntoAYamlHouse) {
    openFile(porch(".yaml"));
    for (const char* form : {"-agents.txt", "-result.txt", "-moves.json", "-schedule.yaml", "-lists.txt",
                             "-letters.txt", "-tracker.csv", "-maps.txt"}) {
        paste(test::contentsOf(porch(form)));
        EXPECT_TRUE(waitToRead(report)) << form;
        EXPECT_EQ(note(), "");
        EXPECT_THAT(verdict().detail.toStdString(), testing::Not(HasSubstr("This plan")));
        clickButton("Close Answer");
    }
}

TEST_F(OtherPlansTest, APlanAndAMapAreDroppedTogetherInEitherOrder) {
    drop({porch("-schedule.yaml"), porch(".map")});
    EXPECT_EQ(problem(), "");
    EXPECT_TRUE(waitToRead(report));
    EXPECT_THAT(note(), HasSubstr("the ends of the paths were taken for the goals"));
    onQuestion(QMessageBox::Discard);
    startBlank();
    drop({porch(".map"), porch("-moves.json")});
    EXPECT_TRUE(waitToRead(report));
}

TEST_F(OtherPlansTest, AResultFileFindsItsMapBesideIt) {
    openFile(porch("-result.txt"));
    EXPECT_TRUE(waitToRead(report));
    EXPECT_EQ(house(), ghosts::readHouses(test::contentsOf(porch(".yaml"))).front());
    EXPECT_FALSE(document().isModified());
}

TEST_F(OtherPlansTest, OneRunAfterAnotherBringsItsOwnGhosts) {
    openFile(porch("-result.txt"));
    paste("Agent 0: (0,1)->(0,2)->");
    EXPECT_THAT(note(), HasSubstr("its own took the place of those on screen"));
    EXPECT_THAT(house().ghosts, testing::ElementsAre(ghosts::Ghost{{1, 0}, {2, 0}}));
    paste("0:(0,0),\n1:(1,0),\n");
    EXPECT_TRUE(waitToRead("has 2 faults"));
    clickButton("Take its own starts and goals");
    settle();
    EXPECT_TRUE(waitToRead("takes 1 step, which is optimal"));
}

TEST_F(OtherPlansTest, TheOtherReadingIsAButton) {
    openText("room.txt", "#####\n#a.A#\n#...#\n#...#\n#####\n");
    paste("Agent 0: (1,1)->(2,1)->(3,1)->");
    EXPECT_TRUE(waitToRead("takes 2 steps, which is optimal"));
    clickButton("Read each cell as (row, column)");
    settle();
    EXPECT_TRUE(waitToRead("has 1 fault"));
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(OtherPlansTest, APlanWithTurnsIsNotHeldAgainstOurOptimumEvenOnceSaved) {
    openText("hall.txt", "a.A");
    paste(R"({"actionModel": "MAPF_T", "start": [[0, 0, "W"]], "actualPaths": ["R,R,F,F"]})");
    const std::string path = saveDocument();
    restart();
    openFile(path);
    EXPECT_TRUE(waitToRead("takes 4 steps; the optimum with turns lies in 2..4."));
}

TEST_F(OtherPlansTest, ABookletHasOurSolutionAndNotTheOpenedPlan) {
    openText("niche.txt", niche);
    paste("0:(1,1),(5,1),\n1:(4,1),(2,1),\n");
    EXPECT_EQ(frame().booklet().tasks.at(0).steps, 5);
    EXPECT_EQ(frame().booklet().tasks.at(0).answer, "5 steps");
}

TEST_F(OtherPlansTest, APlanUnderOtherRulesOrForAnotherMapChangesNothing) {
    openFile(porch(".map"));
    paste("Agent 0: (0,0,0)->(1,1,1.41)");
    EXPECT_THAT(problem(), HasSubstr("continuous time"));
    paste("0:(0,1),\n");
    EXPECT_THAT(problem(), HasSubstr("do not fit this house"));
    EXPECT_EQ(undoSteps(), 0);
}

} // namespace
} // namespace triptych::ui
