#include "core/common/text_decoding.h"
#include "core/ghosts/formats.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/refusal.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using test::wrappedAgain;
using test::wrappedLines;
using testing::HasSubstr;
using testing::StartsWith;

const std::string hallRows = "#######\n#a   B#\n### ###\n#b   A#\n#######\n";
const std::string hallMap = "type octile\nheight 2\nwidth 3\nmap\n.E.\n@.@\n";
const std::string hallAgents = "0\thall.map\t3\t2\t0\t0\t2\t0\t2\n0\thall.map\t3\t2\t1\t1\t1\t0\t1\n";

std::vector<Doubt> doubtsAbout(const std::string& text) {
    std::vector<Doubt> doubts;
    readHouses(text, &doubts);
    return doubts;
}

TEST(WrappedText, AHouseReadsAsTheCleanOne) {
    const std::vector<House> clean = readHouses(hallRows);
    for (const auto& texts :
         {wrappedLines(hallRows),
          wrappedLines("7 5 2\n" + hallRows + "0 0 0\n"),
          test::wrappedCells(hallRows, ' '),
          {"7,5,2,,,,\n" + test::inCells(hallRows, ",", ' ') + "0,0,0,,,,\n",
           "7.0 5.0 2.0\n" + test::aroundLines(hallRows, "\t", "\n"),
           "1. 7 5 2\n" + test::aroundLines(hallRows, "   ", "\n"), test::replaced(hallRows, " ", "_")}}) {
        for (const std::string& text : wrappedAgain(texts)) {
            ASSERT_EQ(test::refusalOf([&] { readHouses(text); }), "accepted") << text;
            EXPECT_EQ(readHouses(text), clean) << text;
            EXPECT_TRUE(doubtsAbout(text).empty()) << text;
            EXPECT_EQ(kindOfText(text), TextKind::Houses) << text;
        }
    }
}

TEST(WrappedText, MovingAiFilesAndPlansReadAsTheCleanOnes) {
    const House map = houseOf("...\n#.#");
    for (const std::string& text : wrappedAgain(wrappedLines(hallMap))) {
        EXPECT_EQ(readMap(text), map) << text;
        EXPECT_EQ(kindOfText(text), TextKind::MovingAiMap) << text;
    }
    const House house{map.walls, {{{0, 0}, {2, 0}}, {{1, 1}, {1, 0}}}};
    for (const auto& texts : {wrappedLines("version 1\n" + hallAgents),
                              {hallAgents, test::replaced(hallAgents, "3\t2", "0\t0"),
                               "version 1,,,,,,,,\n" + test::replaced(hallAgents, "\t", ","),
                               "bucket;map;w;h;x;y;x;y;length\n" + test::replaced(hallAgents, "\t", ";"),
                               test::aroundLines(test::replaced(hallAgents, "\t", " | "), "| ", " |\n")}}) {
        for (const std::string& text : wrappedAgain(texts)) {
            EXPECT_EQ(readScenario(text, map), house) << text;
            EXPECT_EQ(summarizeScenario(text).floor, map.size()) << text;
            EXPECT_EQ(kindOfText(text), TextKind::MovingAiScenario) << text;
        }
    }
    EXPECT_EQ(readPlan("Run;;\n;;\n0:(0;0);;\n\"1:(1\"\t\"0)\"\n;;"), (Plan{{{{0, 0}, {1, 0}}}}));
    for (const std::string& text : wrappedAgain(wrappedLines("0:(0,0),\n1:(1,0,X_PLUS),\n"))) {
        EXPECT_EQ(readPlan(text), (Plan{{{{0, 0}, {1, 0}}}})) << text;
        EXPECT_EQ(kindOfText(text), TextKind::Plan) << text;
    }
}

TEST(HouseReader, TellsAnIndentFromCorridors) {
    const std::vector<House> withMargin = readHouses(".aA\n.#.");
    EXPECT_EQ(readHouses("3 2 1\n aA\n #.\n"), withMargin);
    EXPECT_EQ(readHouses("  3 2 1\n   aA\n   #.\n"), withMargin);
    EXPECT_EQ(readHouses("Title\n aA\n #.\n"), readHouses("aA\n#."));
    EXPECT_THAT(doubtsAbout("Title\n aA\n #.\n"),
                testing::ElementsAre(testing::FieldsAre(2, HasSubstr("read as an indent"), "", "")));
    EXPECT_THAT(doubtsAbout("# # # #\n# a A #\n# # # #"), testing::SizeIs(1));
}

TEST(HouseReader, ReadsRowsOfUnderscoresAndSpacesAsCorridors) {
    for (const auto& [text, meant] : {std::pair{"abc\n___\nCBA", "abc\n...\nCBA"},
                                      {"abc\n   \nCBA", "abc\n...\nCBA"},
                                      {"3 3 3\nabc\n___\nCBA", "abc\n...\nCBA"},
                                      {"a#A\n...\n   \n   \nb#B\n", "a#A\n...\n...\n...\nb#B"},
                                      {"Title\n\n   \na#A\n", "...\na#A"},
                                      {"a#A\n   \n\nThat was all.", "a#A\n..."},
                                      {"> a#A\n>    \n> b#B", "a#A\n...\nb#B"},
                                      {"a  \n..A", "a..\n..A"},
                                      {"    \n####\n#aA#\n####\n    \n", "####\n#aA#\n####"}})
        EXPECT_EQ(readHouses(text), readHouses(meant)) << text;
    EXPECT_THAT(test::refusalOf([] { readHouses("abc\n---\nCBA"); }), StartsWith("2:1: a row holds"));
}

TEST(HouseReader, NeverPassesOverWhatCouldBeARowWithoutAWord) {
    for (const auto& [text, line] : {std::pair{"a#A\n\nb#B", 2},
                                     {"a#A\n \nb#B", 2},
                                     {"a#A\n   \nb#B", 2},
                                     {"---\na#A", 1},
                                     {"abA\n...", 1},
                                     {"a.A\n...\n\nb B", 4},
                                     {"3 1 1\na.A\nb.B\n0 0 0", 3}})
        EXPECT_THAT(doubtsAbout(text), testing::ElementsAre(testing::Field(&Doubt::line, line))) << text;
    for (const char* text : {"a.A\n\n", "My own house\na.A", "Home\n####\n\n#aA#\n\n####"})
        EXPECT_THAT(doubtsAbout(text), testing::IsEmpty()) << text;
}

TEST(HouseReader, RefusesMoreHousesThanTheLimit) {
    std::string text;
    for (int house = 0; house <= maxPuzzlesInFile; ++house)
        text += "1 1 0\n#\n";
    EXPECT_EQ(test::refusalOf([&] { readHouses(text); }),
              "2000001:1: this house is past the limit of 1000000 in a file");
}

TEST(ScenarioReader, NamesTheCauseOfARefusal) {
    const auto refusal = [](const std::string& text) {
        return test::refusalOf([&] { readScenario(text, readMap(hallMap)); });
    };
    EXPECT_THAT(refusal(hallAgents + "0 attic.map 3 2 1 0 0 0 1"),
                StartsWith("3:3: this agent is on 'attic.map', but those above are on 'hall.map'"));
    EXPECT_EQ(refusal("0 m 0 0 0 0 7 0 1"), "1:13: the goal (7,0) is off the map, which is 3x2");
    EXPECT_THAT(refusal("0 m 3 2 0 0 1 0\n" + hallAgents), StartsWith("1:1: an agent has 9 fields"));
    EXPECT_THAT(refusal("version 2\n" + hallAgents), StartsWith("1:1: a MovingAI scenario begins"));
    EXPECT_THAT(refusal("Agents\n======\n|0|m|3|2|0|0|1|0|1|\n|-|\n|0|m|3|2|0|0|2|0|1|"),
                testing::EndsWith("agent on line 3"));
}

} // namespace
} // namespace triptych::ghosts
