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

TEST_F(HouseTextsInAndOut, AScenarioJoinsAMapOfAnotherNameOnlyIfItsLengthsFit) {
    const std::string hall = "type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n";
    const std::string bend = "type octile\nheight 3\nwidth 3\nmap\n.@.\n.@.\n...\n";
    const std::string scenario = "0 bend.map 3 3 0 0 2 0 6\n";
    openText("hall.map", hall);
    openText("hall.scen", scenario);
    EXPECT_EQ(verdict().headline, "Map wanted");
    openText("hall.map", hall);
    EXPECT_THAT(note(), HasSubstr("opened by itself, since it is not the scenario's bend.map"));
    EXPECT_EQ(house().ghostCount(), 0);
    openText("first.scen", scenario);
    openText("copy.map", bend);
    EXPECT_EQ(verdict().headline, "6 steps");
    EXPECT_EQ(note(), "");
}

TEST_F(HouseTextsInAndOut, AMapThatOnlyFitsTheWaitingScenarioSaysSo) {
    openText("loft.scen", "0 attic.map 3 1 0 0 2 0 0\n");
    openText("hall.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    EXPECT_THAT(note(), HasSubstr("taken for the scenario's attic.map"));
    clickButton("Open it by itself");
    settle();
    EXPECT_EQ(house().ghostCount(), 0);
}

TEST_F(HouseTextsInAndOut, AScenarioThatIsCutShortSaysSoAndSoDoesAPlanForSomeOfItsAgents) {
    std::string scenario;
    for (int agent = 0; agent <= ghosts::maxGhosts; ++agent)
        scenario +=
            QString("0 hall.map 100 51 %1 %2 %1 %2 0\n").arg(agent % 100).arg(agent / 100).toStdString();
    openText("crowd.scen", scenario);
    EXPECT_THAT(note(), testing::ContainsRegex("only the first 5,?000 of its 5,?001 agents were read"));
    paste("0:(0,0),(1,0),\n");
    EXPECT_THAT(note(), HasSubstr("the plan is for only the first 2 of the scenario's 5"));
}

TEST_F(HouseTextsInAndOut, NoExportOfAPartSuggestsTheNameOfItsSource) {
    openText("niche.txt", niche);
    EXPECT_EQ(nameOfferedFor("MovingAI Map and Scenario"), "niche-2-agents.map");
    EXPECT_EQ(nameOfferedFor("Answers"), "niche-answers.txt");
    EXPECT_EQ(nameOfferedFor("Plan for Visualisers"), "niche-plan.txt");
}

TEST_F(HouseTextsInAndOut, NamesFromAFileStayText) {
    openText("named.triptych",
             R"({"format": 2, "kind": "ghosts", "houses": [{"walls": ["..."], "name": "%1\u001b",
        "ghosts": [{"start": [0, 0], "goal": [2, 0]}], "awaited_map": "<b>%2\u0007.map"}]})");
    EXPECT_EQ(document().titleOf(0), "House 1 (%1\uFFFD)");
    EXPECT_THAT(visibleText(), HasSubstr("Open <b>%2\uFFFD.map to put"));
}

TEST_F(HouseTextsInAndOut, IdleStepsAtTheEndOfAPlanDoNotCount) {
    openText("hall.txt", "aA");
    paste("0:(0,0),\n1:(1,0),\n2:(1,0),\n");
    EXPECT_TRUE(waitToRead("takes 1 step, which is optimal"));
}

} // namespace
} // namespace triptych::ui
