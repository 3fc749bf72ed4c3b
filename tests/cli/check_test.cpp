#include "tests/support/files.h"
#include "tests/support/run_cli.h"

#include <gmock/gmock.h>

namespace triptych::test {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

TEST(CheckCommand, MarksGridsAgainstTheirBoardsOrAlone) {
    const ScratchFolder folder;
    const std::string boards = folder.write("boards.txt", "....\n....\n\n..XX\n..XX\n");
    EXPECT_THAT(runCli({"check", "-", boards, "--code-bytes", "819"}, "OOOO\nOOOO\n\nOOXX\nOOXX\n"),
                FieldsAre(0, testing::EndsWith("Boards: 2 best\nM: 0\nScore: 181\n"), ""));
    EXPECT_THAT(runCli({"check", "-", boards}, "No solution\n").out, HasSubstr("but there is one"));
    EXPECT_THAT(runCli({"check", "-", boards}, "\n").err, HasSubstr("the answer is empty"));
    EXPECT_THAT(runCli({"check", "-", boards, "--json"}, "OOOO\nOOOO\n"),
                FieldsAre(4, HasSubstr("cut short"), ""));
    EXPECT_THAT(runCli({"check", "-", "--set", "dominoes", "--json"}, "DDD\nDDD\n").out,
                HasSubstr(R"({"verdict":"best","counts":{"D)"));
    EXPECT_EQ(runCli({"check", "-"}, runCli({"tile", "--outlines", "--stats"}, "[]").out).exitCode, 0);
}

TEST(CheckCommand, CallsPicturesPlausibleUnlessTheyAreTheSeeds) {
    const std::string pictures = runCli({"tree", "5", "20", "--seed", "7"}).out;
    EXPECT_THAT(runCli({"check", "-", "--json"}, pictures),
                FieldsAre(0, testing::StartsWith(R"({"verdict":"plausible","season":5)"), ""));
    EXPECT_THAT(runCli({"check", "-", "--seed", "7"}, pictures).out, HasSubstr("Season 20: exact."));
    EXPECT_THAT(runCli({"check", "-", "--seed", "8"}, pictures).out, HasSubstr("first differs at"));
    EXPECT_EQ(runCli({"check", "-"}, "Season 1:\n /\n__|__\n").exitCode, 4);
}

TEST(CheckCommand, NamesTheOneMistakeBehindAFileOfNumbers) {
    const ScratchFolder folder;
    const std::string houses =
        folder.write("houses.txt", "3 1 1\na.A\n7 4 2\n#######\n#aB Ab#\n### ###\n#######\n0 0 0\n");
    EXPECT_THAT(runCli({"check", "-", houses}, "2\n5\n"),
                FieldsAre(0, testing::EndsWith("Right: 2 of 2.\n"), ""));
    EXPECT_THAT(runCli({"check", "-", houses}, "2\n3\n"),
                FieldsAre(4, HasSubstr("explains every answer: the program ignores"), ""));
    EXPECT_THAT(runCli({"check", "-", houses, "--json"}, "2\n3\n").out,
                HasSubstr(R"({"verdict":"wrong","claimed":3,"steps":5,"mistakes":["alone"])"));
    EXPECT_THAT(runCli({"check", "-", houses}, "2\n"), FieldsAre(4, HasSubstr("cut short"), ""));
}

TEST(CheckCommand, MarksAPlanInJsonAndByTheRuleOfVanishing) {
    const ScratchFolder folder;
    const std::string hall = folder.write("hall.txt", "abB.A\n");
    EXPECT_THAT(runCli({"check", "-", hall, "--json"}, "4r\nr\n"),
                FieldsAre(4, testing::StartsWith(R"({"verdict":"wrong")"), HasSubstr("add --vanish")));
    EXPECT_THAT(runCli({"check", "-", hall, "--json", "--vanish"}, "4r\nr\n"),
                FieldsAre(0,
                          R"({"verdict":"best","steps":4,"sum_of_costs":5,"lower_bound":4,"delays":[0,0]})"
                          "\n",
                          ""));
    EXPECT_THAT(runCli({"check", "-", hall, "--vanish"}, "w4r\nr\n").out,
                HasSubstr("with vanishing lies in 4..5"));
}

TEST(CheckCommand, ChecksEachRowOfTheTrackerWithItsOwnAgents) {
    const ScratchFolder folder;
    const std::string map = folder.write("m.map", "type octile\nheight 2\nwidth 3\nmap\n...\n..#\n");
    const std::string scenario = folder.write("m.scen", "0 m.map 3 2 0 0 2 0 2\n0 m.map 3 2 0 1 1 1 1\n");
    EXPECT_THAT(runCli({"check", "-", "--map", map, "--scen", scenario}, "agents,path\n1,2r\n2,\"2r\n2r\"\n"),
                FieldsAre(4,
                          testing::AllOf(HasSubstr("Line 2, 1 agent:\nThe plan is legal"),
                                         HasSubstr("line 4: agent 1 is in the wall")),
                          ""));
}

TEST(CheckCommand, SaysWhenAnAnswerIsForAnotherPuzzle) {
    const ScratchFolder folder;
    EXPECT_THAT(runCli({"check", "-", folder.write("house.txt", "3 1 1\na.A\n")}, "OOOO\nOOOO\n"),
                FieldsAre(2, "", HasSubstr("grids of letters, for boards and not for houses")));
    EXPECT_THAT(runCli({"check", "-", folder.write("board.txt", "[]"), "--house", "1"}, "OO\nOO\n").err,
                HasSubstr("--house is for houses"));
}

} // namespace
} // namespace triptych::test
