#include "core/ghosts/formats.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/budgets.h"
#include "tests/support/refusal.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using test::replaced;
using testing::ElementsAre;
using testing::StartsWith;

const std::string crossingRows = "#######\n#a   B#\n### ###\n#b   A#\n#######\n";
const std::string crossingFile = "7 5 2\n" + crossingRows + "0 0 0\n";
const std::string smallMap = "type octile\nheight 2\nwidth 3\nmap\n.G@\nSTW\n";

std::string houseRefusal(const std::string& text) {
    return test::refusalOf([&] { readHouses(text); });
}

TEST(HouseReader, ReadsAFileAsPeopleBringIt) {
    const std::vector<House> clean = readHouses(crossingFile);
    EXPECT_THAT(clean.front().ghosts, ElementsAre(Ghost{{1, 1}, {5, 3}}, Ghost{{1, 3}, {5, 1}}));
    EXPECT_EQ(writeHouses(clean), crossingFile);
    for (const std::string& text : {replaced(crossingFile, "\n", "\r\n"),
                                    replaced(crossingFile, "\n", "\r"),
                                    replaced(crossingFile, "\n", " \t\n"),
                                    replaced(crossingFile, "\n", "\n\n"),
                                    replaced(crossingFile, " ", "\xC2\xA0"),
                                    "\xEF\xBB\xBF" + crossingFile,
                                    "```text\n" + crossingFile + "```",
                                    "Sample Input 1\n\n" + crossingFile,
                                    "## Sample ##\n" + crossingFile,
                                    "7 5 2\n" + crossingRows,
                                    "7 5 2\n" + crossingRows + "Status: feasible\n",
                                    crossingRows,
                                    replaced(crossingRows, " ", "."),
                                    replaced(crossingRows, "\n", "  \n"),
                                    replaced(crossingRows, "\n", "\n\n"),
                                    "My house.\n" + crossingRows,
                                    "# A house\n" + crossingRows,
                                    "Example\n" + crossingRows,
                                    "Problem\n" + crossingRows,
                                    "Perili köşk\n" + crossingRows}) {
        EXPECT_EQ(readHouses(text), clean) << text;
        EXPECT_EQ(kindOfText(text), TextKind::Houses) << text;
    }
}

TEST(HouseReader, TakesSpacesAsCellsWithinTheHeadersWidth) {
    EXPECT_EQ(readHouses("3 2 1\naA    \n   \n"), readHouses("aA.\n..."));
}

TEST(HouseReader, NeverTakesARowForATitle) {
    EXPECT_EQ(houseOf("abBA\n....").ghostCount(), 2);
    EXPECT_EQ(houseOf("a A\n###").size(), (Size{3, 2}));
    EXPECT_THAT(houseRefusal("aA.\n...."), StartsWith("2:4: this row is longer"));
    EXPECT_THAT(houseRefusal("a.\tA\n...."), StartsWith("1:3: a row holds"));
}

TEST(HouseReader, RefusesBadInputAtItsPlace) {
    EXPECT_THAT(houseRefusal(""), StartsWith("1:1: there is no house"));
    EXPECT_THAT(houseRefusal("-7 5 2\n"), StartsWith("1:1: the width must be"));
    EXPECT_EQ(houseRefusal("7 99999 2\n"),
              "1:3: the height must be a whole number from 1 to the limit of 2048, not '99999'");
    EXPECT_THAT(houseRefusal("7 5 27\n"), StartsWith("1:5: the number of ghosts must be"));
    EXPECT_EQ(houseRefusal("7 5\n"), "1:4: the number of ghosts is missing");
    EXPECT_EQ(houseRefusal("2048 2048 1\n"), "2:1: the house ends after 0 of its 2048 rows");
    EXPECT_THAT(houseRefusal(replaced(crossingFile, "a   B", "a B")),
                StartsWith("3:6: this row has 5 cells"));
    EXPECT_THAT(houseRefusal(replaced(crossingFile, "a   B", "a\tB")), testing::EndsWith("not a tab"));
    EXPECT_EQ(houseRefusal(replaced(crossingFile, "b  ", "b a")), "5:4: 'a' already stands at (1,1)");
    EXPECT_EQ(houseRefusal(replaced(crossingFile, "B", " ")), "5:2: ghost 'b' has no goal 'B'");
    EXPECT_THAT(houseRefusal(replaced(crossingFile, "5 2", "5 1")),
                StartsWith("3:6: 'B' is one letter too many"));
    EXPECT_THAT(houseRefusal(replaced(crossingFile, "5 2", "5 3")),
                StartsWith("1:1: this house lacks ghost 'c'"));
    EXPECT_THAT(houseRefusal(replaced(crossingFile, "5 2", "4 2")), StartsWith("6:1: expected a line"));
    EXPECT_THAT(houseRefusal(crossingFile + crossingFile), StartsWith("8:1: more follows"));
    EXPECT_THAT(houseRefusal(crossingRows + "\n###\n"), StartsWith("7:1: more follows"));
    EXPECT_THAT(houseRefusal(std::string(2049, '#')), testing::EndsWith("limit of 2048x2048"));
}

TEST(HouseWriter, SaysWhatTheContestFormatCannotHold) {
    Random random(1);
    const House crowd = randomHouse({30, 30}, 0, 27, random);
    EXPECT_THAT(whyNotInContestFormat(crowd), Optional(testing::HasSubstr("letters for 26 ghosts")));
    const House onGoal{Grid<bool>({3, 1}), {{{0, 0}, {1, 0}}, {{1, 0}, {2, 0}}}};
    EXPECT_THAT(whyNotInContestFormat(onGoal), Optional(testing::HasSubstr("b starts on a goal at (1,0)")));
    EXPECT_THROW(writeHouses({onGoal}), std::invalid_argument);
}

TEST(MovingAiReaders, ReadAMapAndTheFirstAgents) {
    const House map = readMap("A title\n" + smallMap);
    EXPECT_EQ(map, houseOf("..#\n.##"));
    const std::string scenario =
        "version 1.0\n0\tmy map.map\t3\t2\t0\t0\t1\t0\t1.0\n\n0 my map.map 3 2 0 1 0 0 1\n";
    EXPECT_THAT(readScenario(scenario, map, 1).ghosts, ElementsAre(Ghost{{0, 0}, {1, 0}}));
    EXPECT_EQ(readScenario(scenario, map).ghostCount(), 2);
    EXPECT_THAT(summarizeScenario(scenario),
                testing::FieldsAre("my map.map", Size{3, 2}, Size{3, 2}, 2, 2, testing::SizeIs(2)));
}

TEST(MovingAiWriter, GivesTheTrueLengthsWithDiagonalsThatCutNoCorners) {
    const auto lengthIn = [](const char* rows, const Budget& budget = {}) {
        const std::string text = writeScenario(houseOf(rows), "m.map", budget);
        return text.substr(text.rfind('\t') + 1);
    };
    EXPECT_EQ(lengthIn("a..\n..A"), "2.41421356\n");
    EXPECT_EQ(lengthIn("a#\n.A"), "2.00000000\n");
    EXPECT_EQ(lengthIn("a#A\n.#.\n..."), "6.00000000\n");
    EXPECT_EQ(lengthIn("a#A"), "0.00000000\n");
    EXPECT_EQ(lengthIn("a.A", test::stoppingAfter(0)), "0.00000000\n");
}

TEST(MovingAiReaders, KnowAScenariosMapByItsNameOrElseByItsLengths) {
    const House bend = houseOf("a#A\n.#.\n...");
    const House hall = houseOf("...\n...\n...");
    const ScenarioSummary scenario = summarizeScenario(writeScenario(bend, "maps/bend.map"));
    EXPECT_THAT(matchMap(scenario, hall, "elsewhere/Bend.map"), testing::FieldsAre(true, ""));
    EXPECT_THAT(matchMap(scenario, bend, "copy.map"), testing::FieldsAre(true, ""));
    EXPECT_THAT(matchMap(scenario, hall, "hall.map"),
                testing::FieldsAre(
                    false, "the way from (0,0) to (2,0) is 6 long in the scenario, but 2 on this map"));
    EXPECT_THAT(matchMap(scenario, houseOf(".#.\n.#.\n.#."), "").misfit, testing::EndsWith("has none"));
    EXPECT_THAT(matchMap(summarizeScenario("0 bend.map 3 3 0 0 2 0 0"), hall, "hall.map"),
                testing::FieldsAre(false, ""));
    EXPECT_TRUE(matchMap(summarizeScenario("0;a.map;3;3;0;0;2;2;2,83"), hall, "hall.map").isConfirmed);
}

TEST(MovingAiReaders, RefuseBadInputAtItsPlace) {
    const auto mapRefusal = [](const std::string& text) { return test::refusalOf([&] { readMap(text); }); };
    EXPECT_THAT(mapRefusal(replaced(smallMap, "3", "3000")), StartsWith("3:7: the width must be"));
    EXPECT_THAT(mapRefusal(replaced(smallMap, "ST", "S?")), StartsWith("6:2: a row holds"));
    EXPECT_THAT(mapRefusal(replaced(smallMap, "STW", "ST")), StartsWith("6:3: this row has 2 cells"));
    EXPECT_THAT(mapRefusal(replaced(smallMap, "2", "3")), StartsWith("7:1: the map ends after 2"));
    EXPECT_THAT(mapRefusal(smallMap + "...\n"), StartsWith("7:1: the map goes on"));

    const auto agentRefusal = [](const std::string& rows, std::optional<int> agents = {}) {
        return test::refusalOf([&] { readScenario("version 1\n" + rows, readMap(smallMap), agents); });
    };
    EXPECT_THAT(agentRefusal("0 m 3 2 0 0 1 0\n"), StartsWith("2:1: an agent has 9 fields"));
    EXPECT_THAT(agentRefusal("0 m 4 2 0 0 1 0 1\n"), StartsWith("2:5: the scenario is for a map of 4x2"));
    EXPECT_THAT(agentRefusal("0 m 3 2 0 2 1 0 1\n"), StartsWith("2:11: y must be"));
    EXPECT_EQ(agentRefusal("0 m 3 2 0 0 2 0 1\n"), "2:13: the goal (2,0) is a wall of the map");
    EXPECT_EQ(agentRefusal("0 m 3 2 0 0 1 0 1\n0 m 3 2 0 0 0 1 1\n"),
              "3:9: (0,0) is already the start of the agent on line 2");
    EXPECT_EQ(agentRefusal("0 m 3 2 0 0 1 0 1\n", 2),
              "3:1: the scenario ends after 1 agent, but 2 are wanted");
}

TEST(PlanReader, SkipsHeadersAndRefusesBadSteps) {
    EXPECT_EQ(
        writePlan(readPlan("agents=2\nstarts=(1,4),(1,0),\nsolution=\n0:(1,4),(1,0),\n1: (2, 4), (1, 0)")),
        "0:(1,4),(1,0),\n1:(2,4),(1,0),\n");
    const auto planRefusal = [](const char* text) { return test::refusalOf([&] { readPlan(text); }); };
    EXPECT_THAT(planRefusal("agents=2\n"), StartsWith("1:1: there is no plan"));
    EXPECT_EQ(planRefusal("0:(1,1),\n2:(1,1),"), "2:1: expected step 1 here");
    EXPECT_THAT(planRefusal("0:(1,1),\n1:"), StartsWith("2:3: this step has 0 cells"));
    EXPECT_THAT(planRefusal("0:(1,-9999),"), StartsWith("1:6: y must be"));
    EXPECT_THAT(planRefusal("0:(1,1"), StartsWith("1:7: expected ')'"));
}

TEST(GhostFormats, ReadBackWhatTheyWrite) {
    Random random(2);
    for (int round = 0; round < 300; ++round) {
        const Size size{random.between(1, 12), random.between(1, 12)};
        const int wallPercent = random.below(100);
        const House house = randomHouse(size, wallPercent, random.below(round % 2 == 0 ? 3 : 40), random);
        EXPECT_EQ(readScenario(writeScenario(house, "a b\n.map"), readMap(writeMap(house))), house);
        EXPECT_EQ(kindOfText(writeMap(house)), TextKind::MovingAiMap);
        EXPECT_EQ(kindOfText(writeScenario(house, "")), TextKind::MovingAiScenario);
        if (!whyNotInContestFormat(house)) {
            EXPECT_THAT(readHouses(writeHouses({house, house})), ElementsAre(house, house));
            EXPECT_EQ(kindOfText(writeHouses({house})), TextKind::Houses);
        }
        Plan plan;
        for (const Ghost& ghost : house.ghosts)
            plan.paths.push_back({ghost.start, ghost.goal, ghost.start});
        EXPECT_EQ(readPlan(writePlan(plan)), plan);
        EXPECT_EQ(kindOfText(writePlan(plan)), TextKind::Plan);
    }
}

TEST(TextKind, LeavesTilingBoardsAlone) {
    for (const char* text :
         {"", "X...\n....", "#..#\n-##-", "OO\nOO\nStatus: feasible", "A board\n..X.\n....",
          "# A board\nIIII", "(1,1);(8,1)", "1 1\n8 1\n", "x,y\n1,1", "[]", "1:\n(1,1)", "Season 0:\n_|_",
          "{\"format\": 1}", "A tiled board.\nOO\nOO"})
        EXPECT_EQ(kindOfText(text), TextKind::None) << text;
    EXPECT_EQ(kindOfText(std::string_view("\0\1", 2)), TextKind::None);
}

} // namespace
} // namespace triptych::ghosts
