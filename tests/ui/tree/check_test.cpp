#include "tests/ui/tree/tree_tab_test.h"

namespace triptych::ui {
namespace {

using testing::HasSubstr;

TEST_F(TreeTabTest, PastedPicturesAreMarkedAgainstTheSeedAndSaved) {
    paste("Season 1:\n \\\n__|__\nSeason 2:\n _\n  \\|\n___|___\n");
    fillIn("Seed", "1");
    settle();
    EXPECT_EQ(verdict().badge, "Their answer is plausible");
    fillIn("Seed", "550");
    settle();
    EXPECT_EQ(verdict().headline, "The same tree");
    const std::string path = saveDocument();
    clickButton("Close Answer");
    EXPECT_EQ(frame().mode().info().name, "Grow");
    press(QKeySequence::Undo);
    openFile(path);
    EXPECT_THAT(exportText("The Marks"), HasSubstr("Season 2: exact."));
}

TEST_F(TreeTabTest, PicturesOfTheChallengeAreNotHeldToAnotherSpecies) {
    const std::string pictures = expected(12);
    window().opener().openExample(frame(), frame().info().examples[0]);
    settle();
    ASSERT_NE(saved().recipe.species, tree::Recipe().species);
    paste(pictures);
    EXPECT_EQ(verdict().headline, "No fault found");
    EXPECT_THAT(note(), HasSubstr("default species"));
}

TEST_F(TreeTabTest, AFaultOfAPictureBringsItsSeasonIntoView) {
    paste("Season 1:\n /\n__|__\nSeason 2:\n  \\|\n___|___\n");
    EXPECT_EQ(verdict().headline, "2 faults");
    EXPECT_EQ(timeline().step(), 1);
    clickButton("Next Fault");
    clickButton("Next Fault");
    EXPECT_EQ(timeline().step(), 2);
    EXPECT_THAT(verdict().detail.toStdString(), HasSubstr("of season 1 has changed"));
}

} // namespace
} // namespace triptych::ui
