#include "tests/ui/ghosts/ghosts_tab_test.h"

namespace triptych::ui {
namespace {

using testing::HasSubstr;

using HouseTextsInAndOut = GhostsTabTest;

TEST_F(HouseTextsInAndOut, PasteAddsToTheListAndOpenReplacesIt) {
    openText("two.txt", "3 1 1\na.A\n2 1 1\naA\n");
    paste(niche);
    EXPECT_EQ(document().count(), 3);
    EXPECT_EQ(house().ghostCount(), 2);
    press(QKeySequence::Undo);
    EXPECT_EQ(document().count(), 2);
    openText("one.txt", niche);
    EXPECT_EQ(document().count(), 1);
    startBlank();
    paste(niche);
    EXPECT_EQ(document().count(), 1);
}

TEST_F(HouseTextsInAndOut, AnIllegalContestFileIsExportedWithAWarning) {
    startBlank();
    EXPECT_THAT(exportText("Houses"), testing::StartsWith("12 9 0\n"));
    EXPECT_THAT(note(), HasSubstr("not a legal contest file. House 1:"));
    openText("legal.txt", ghosts::writeHouses({*ghosts::generateHouse({})}));
    exportText("Houses");
    EXPECT_EQ(note(), "");
}

TEST_F(HouseTextsInAndOut, AScenarioWithoutItsMapIsNotExported) {
    openText("loft.scen", "0 attic.map 3 1 0 0 2 0 2\n");
    for (const char* title : {"Houses…", "MovingAI Map and Scenario…"}) {
        chooseMenu({"File", "Export", title});
        EXPECT_THAT(problem(), HasSubstr("Open attic.map first"));
    }
}

TEST_F(HouseTextsInAndOut, AScenarioWithoutASizeWaitsForItsMap) {
    openText("loft.scen", "0 attic.map 0 0 0 0 2 0 2\n");
    EXPECT_EQ(verdict().headline, "Map wanted");
    openText("attic.map", "type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n");
    EXPECT_EQ(verdict().headline, "4 steps");
}

TEST_F(HouseTextsInAndOut, AScenarioThatOnlyFitsTheHouseOnScreenSaysSo) {
    startBlank();
    paste("version 1\n0 attic.map 12 9 1 1 2 1 1\n");
    EXPECT_THAT(note(), HasSubstr("the house on screen was taken for its map, attic.map"));
    clickButton("Wait for that map");
    settle();
    EXPECT_EQ(verdict().headline, "Map wanted");
    EXPECT_EQ(document().count(), 1);
}

TEST_F(HouseTextsInAndOut, IdleStepsAtTheEndOfAPlanDoNotCount) {
    openText("hall.txt", "aA");
    paste("0:(0,0),\n1:(1,0),\n2:(1,0),\n");
    EXPECT_TRUE(waitToRead("takes 1 step, which is optimal"));
}

} // namespace
} // namespace triptych::ui
