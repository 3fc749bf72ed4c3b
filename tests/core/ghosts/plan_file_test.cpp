#include "core/ghosts/comparison.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/plan_file.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"
#include "tests/support/wrappings.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string porchText(const std::string& ending) {
    return test::contentsOf(test::dataPath("seeds/porch" + ending));
}

House porch() {
    return readHouses(porchText(".yaml")).front();
}

Plan porchPlan() {
    return {{{{0, 0}, {1, 0}, {1, 0}, {2, 0}, {3, 0}}, {{3, 0}, {3, 1}, {2, 1}, {2, 1}, {2, 1}}}};
}

std::string refusalOfPlan(const std::string& text) {
    return test::refusalOf([&] { readPlan(text); });
}

std::string refusalOfHouse(const std::string& text) {
    return test::refusalOf([&] { readHouses(text); });
}

std::vector<std::string> asPeopleSave(const std::string& text) {
    return {text,
            "\xEF\xBB\xBF" + test::aroundLines(text, "", "  \r\n"),
            "My run\n======\n\n" + text,
            "Here is mine:\n```\n" + text + "```\nIt took 2 s (on 1 core).\n",
            test::aroundLines(text, "\t", "\n"),
            test::aroundLines(text, "    ", "\n"),
            test::aroundLines(text, "> ", "\n")};
}

TEST(PlanFile, EveryFormMeansTheSamePlanHoweverItWasSaved) {
    for (const char* form : {"-agents.txt", "-result.txt", "-moves.json", "-schedule.yaml", "-lists.txt",
                             "-letters.txt", "-tracker.csv", "-maps.txt"})
        for (const std::string& text : asPeopleSave(porchText(form))) {
            EXPECT_EQ(kindOfText(text), TextKind::Plan) << text;
            const auto [fitted, doubts] = fitPlan(readPlanFile(text), porch());
            EXPECT_EQ(fitted.plan, porchPlan()) << text;
            EXPECT_LE(doubts.size(), text.ends_with("core).\n") ? 1 : 0) << text;
        }
}

TEST(PlanFile, JsonMayStandInsideALine) {
    const std::string json = test::replaced(porchText("-moves.json"), "\n", "");
    for (const std::string& text : {"`" + json + "`", "plan = " + json + ";", "- " + json})
        EXPECT_EQ(readPlan(text), porchPlan()) << text;
}

TEST(PlanFile, ATurnTakesAStep) {
    EXPECT_EQ(readPlan(porchText("-turns.json")).paths[1], (Path{{3, 0}, {3, 1}, {3, 1}, {2, 1}, {2, 1}}));
    EXPECT_EQ(
        readPlan(R"({"actionModel": "MAPF_T", "start": [[1, 0, "E"]], "actualPaths": ["C,F"]})").paths[0],
        (Path{{0, 1}, {0, 1}, {0, 0}}));
}

TEST(PlanFile, TurnsOnlyIfItsGhostsObeyTheirHeadings) {
    EXPECT_TRUE(readPlanFile(porchText("-turns.json")).turns());
    EXPECT_TRUE(readPlanFile("0:(0,0,Y_PLUS),\n1:(0,0,X_PLUS),\n2:(1,0,X_PLUS),").turns());
    EXPECT_TRUE(readPlanFile("Agent 0: (0,0,1)->(0,0,0)->(0,1,0)").turns());
    EXPECT_FALSE(readPlanFile(porchText("-moves.json")).turns());
    EXPECT_FALSE(readPlanFile("0:(0,0,X_PLUS),\n1:(1,0,X_PLUS),\n2:(1,1,X_PLUS),").turns());
    EXPECT_FALSE(readPlanFile("Agent 0: (0,0,0)->(0,1,2)").turns());
}

TEST(PlanFile, IsRefusedIfItsSolverSaysThatItFailed) {
    for (const char* text :
         {"solved=0\nsolution=\n0:(0,0),\n", "0:(0,0),\nsolved = false\n", "Solved: no\nAgent 0: (0,0)->"})
        EXPECT_THAT(refusalOfPlan(text), HasSubstr("the solver found none")) << text;
    EXPECT_EQ(refusalOfPlan("solved=1\n0:(0,0),\n"), "accepted");
}

TEST(PlanFile, TakesTheMeaningOfUpThatFitsAndSaysSo) {
    const PlanFile file = readPlanFile(test::replaced(porchText("-moves.json"), "D,L", "U,L"));
    const auto [fitted, doubts] = fitPlan(file, porch());
    EXPECT_EQ(fitted.plan, porchPlan());
    EXPECT_THAT(doubts, ElementsAre(Field(&Doubt::otherReading, "u-up")));
    EXPECT_EQ(fitPlan(file, porch(), std::vector<std::string>{"u-up"}).value.plan.paths[1][1], (Cell{3, -1}));
}

TEST(PlanFile, AgentLinesMayCountFromOneAndHaveTimes) {
    EXPECT_EQ(readPlan("Agent 1: (0,0,0)->(0,1,2)\nAgent 2: (1,1)"),
              (Plan{{{{0, 0}, {0, 0}, {1, 0}}, {{1, 1}, {1, 1}, {1, 1}}}}));
}

TEST(PlanFile, NamedPathsGoToTheGhostsOnWhoseStartsTheyBegin) {
    const PlanFile file = readPlanFile(test::replaced(porchText("-schedule.yaml"), "agent0", "robot"));
    EXPECT_NE(file.plan, porchPlan());
    EXPECT_EQ(fitPlan(file, porch()).value.plan, porchPlan());
}

TEST(PlanFile, AMapWithoutGhostsGetsThoseOfThePlan) {
    const House map = readMap(porchText(".map"));
    const std::string cutShort = test::replaced(porchText("-result.txt"), "4:(3,0),(2,1),\n", "");
    const auto named = fitPlan(readPlanFile(cutShort), map);
    EXPECT_EQ(named.value.ghosts, porch().ghosts);
    EXPECT_THAT(named.doubts, IsEmpty());
    const auto implied = fitPlan(readPlanFile(porchText("-agents.txt")), map);
    EXPECT_EQ(implied.value.ghosts, porch().ghosts);
    EXPECT_THAT(implied.doubts, ElementsAre(Field(&Doubt::taken, HasSubstr("ends of the paths"))));
}

TEST(PlanFile, BrokenGoalsMatterOnlyWhereTheyAreNeeded) {
    const PlanFile file = readPlanFile(test::replaced(porchText("-result.txt"), "goals=(3,0),", "goals="));
    EXPECT_EQ(fitPlan(file, porch()).value.plan, porchPlan());
    EXPECT_EQ(test::refusalOf([&] { fitPlan(file, readMap(porchText(".map"))); }),
              "5:7: this line has 1 cell, but step 0 has 2");
}

TEST(PlanFile, OtherRulesAreNamed) {
    for (const char* text :
         {"0:(0,0)->(3,3),\n", R"({"numTaskFinished": 9, "start": [[0, 0]], "actualPaths": ["R"]})",
          R"({"start": [[0, 0]], "actualPaths": ["R,L"], "tasks": [[0, 0, 1], [1, 0, 0]],
              "events": [[[0, 0, "assigned"], [1, 1, "assigned"]]]})"})
        EXPECT_THAT(refusalOfPlan(text), HasSubstr("a lifelong plan")) << text;
    for (const char* text :
         {"Agent 0: (0,0,0)->(1,1,1.414)", "0:(0.5,1),", "schedule:\n  agent0:\n  - {x: 0, y: 0, t: 0.5}\n",
          R"(<path><section start_i="0" start_j="0" duration="1.4"/></path>)"})
        EXPECT_THAT(refusalOfPlan(text), HasSubstr("continuous time")) << text;
    EXPECT_THAT(refusalOfPlan("schedule:\n  agent0:\n  - {v: A, t: 0}\n"), HasSubstr("roadmap"));
}

TEST(PlanFile, FaultsHaveTheirPlace) {
    EXPECT_EQ(refusalOfPlan("Agent 0: (0,0)->\nAgent 2: (1,1)->"), "2:1: expected agent 1 here");
    EXPECT_THAT(refusalOfPlan("Agent 0: (0,0)->(0,x)"), StartsWith("1:20: the column must be"));
    EXPECT_THAT(refusalOfPlan(test::replaced(porchText("-moves.json"), "D,L", "D,F")),
                StartsWith("5:33: an action of this model is one of"));
    EXPECT_EQ(refusalOfPlan(test::replaced(porchText("-schedule.yaml"), "t: 3", "t: 1")),
              "7:23: expected a time after 1");
    EXPECT_EQ(refusalOfPlan("Agent 0: (0,0)->\nAgent 1:"),
              "2:9: this agent has no path; the plan seems to be cut short");
    EXPECT_THAT(refusalOfPlan("0:(0,0),\nthen (1,0),"), StartsWith("2:1: expected step 1 here; debugging"));
    EXPECT_THAT(refusalOfPlan("schedule:\n\tagent0:\n\t- t: 0\n"), HasSubstr("spaces and not tabs"));
    EXPECT_THAT(refusalOfPlan("schedule:\n  agent0:\n  - t: [0\n"), HasSubstr("not valid YAML"));
    EXPECT_EQ(refusalOfPlan("solved=0\nsolution=\n"), "1:8: there is no plan, since the solver found none");
}

TEST(PlanFile, AFewBytesCannotAskForMoreThanTheLimits) {
    EXPECT_THAT(refusalOfPlan("Agent 0: (0,0,0)->(0,1,2000000000)"), HasSubstr("limit of 1000000 steps"));
    std::string crowd = "Agent 0: (0,0,0)->(0,1,999999)\n";
    for (int agent = 1; agent < 20; ++agent)
        crowd += "Agent " + std::to_string(agent) + ": (1,1)\n";
    EXPECT_THAT(refusalOfPlan(crowd), StartsWith("17:11: the plan's ghosts times its steps"));

    std::string aliases = "schedule:\n  a0: &a0 [{t: 0}]\n";
    for (int level = 1; level < 30; ++level)
        aliases += test::replaced(test::replaced("  aN: &aN [*aM, *aM]\n", "N", std::to_string(level)), "M",
                                  std::to_string(level - 1));
    EXPECT_THAT(refusalOfPlan(aliases), HasSubstr("more values than the limit"));
    EXPECT_THAT(refusalOfPlan("schedule:\n  - t: " + std::string(1000, '[')), HasSubstr("nest deeper"));
}

TEST(YamlHouse, IsReadHoweverItWasSaved) {
    House expected = readMap(porchText(".map"));
    expected.ghosts = {{{0, 0}, {3, 0}}, {{3, 0}, {2, 1}}};
    for (const std::string& text : asPeopleSave(porchText(".yaml"))) {
        EXPECT_EQ(kindOfText(text), TextKind::Houses) << text;
        EXPECT_THAT(readHouses(text), ElementsAre(expected)) << text;
    }
}

TEST(YamlHouse, FaultsHaveTheirPlace) {
    const auto with = [](const char* from, const char* to) {
        return refusalOfHouse(test::replaced(porchText(".yaml"), from, to));
    };
    EXPECT_EQ(with("goal: [2, 1]", "goal: [1, 1]"), "10:11: the goal (1,1) is an obstacle");
    EXPECT_EQ(with("start: [3, 0]", "start: [0, 0]"), "9:12: (0,0) is already the start of an agent above");
    EXPECT_THAT(with("[4, 2]", "[4, 9999]"), StartsWith("2:19: the height must be a whole number from 1 to"));
    EXPECT_THAT(with("- [0, 1]", "- [4, 1]"), StartsWith("4:8: x must be"));
    EXPECT_THAT(with("goal: [2, 1]", "potentialGoals: [[2, 1], [2, 0]]"), HasSubstr("a choice of goals"));
}

TEST(YamlHouse, TakesAListOfOneGoal) {
    EXPECT_THAT(readHouses(test::replaced(porchText(".yaml"), "goal: [2, 1]", "potentialGoals: [[2, 1]]")),
                ElementsAre(porch()));
}

TEST(Comparison, TakesOurOptimumForALowerBoundIfGhostsTurn) {
    const Solution best = solve(porch());
    EXPECT_THAT(writeComparison(compare({.plan = porchPlan(), .headings = {"rrrrr", "dllll"}}, {}, {&best})),
                StartsWith("The plan is legal and takes 4 steps; the optimum with turns lies in 3..4.\n"));
}

TEST(Comparison, BoundsTheObjectiveThatWasNotSolvedFor) {
    const std::vector<std::optional<int>> alone{3, 2};
    EXPECT_EQ(writeComparison(compare({porchPlan()}, alone, {})),
              "The plan is legal and takes 4 steps; the optimum lies in 3..4.\n"
              "Its sum of costs is 6; the optimum lies in 5..6.\n");
    const Solution unfinished{.lowerBound = 4};
    EXPECT_EQ(compare({porchPlan()}, alone, {&unfinished}).sum, (Comparison::Measure{6, 6, 6}));
    const Solution best = solve(porch());
    EXPECT_EQ(compare({porchPlan()}, alone, {nullptr, &best}).sum, (Comparison::Measure{6, 5, 5}));
}

} // namespace
} // namespace triptych::ghosts
