#include "core/ghosts/formats.h"
#include "core/ghosts/plan_marking.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using testing::HasSubstr;

std::string faultsInText(const char* houseText, const char* planText, bool vanishes = false) {
    const House house = houseOf(houseText);
    FittedPlan fitted = fitPlan(readPlanFile(planText), house).value;
    fitted.vanishes = vanishes;
    return writeFaults(inspectPlan(house, fitted));
}

TEST(PlanMarking, SpeaksInTheFilesOwnTerms) {
    EXPECT_EQ(
        faultsInText("abB.A", "```\nAgent 1: (0,0)->(0,1)->(0,2)->(0,3)->(0,4)\nAgent 2: (0,1)->(0,2)\n```"),
        "Step 2, lines 2 and 3: agents 1 and 2 share (0,2).\n"
        "The plan has 1 fault. It would have none if agents vanished at their goals.\n");
    EXPECT_THAT(faultsInText("a.A", "soc=1\n0:(0,0),\n1:(2,0),"), HasSubstr("Step 1, line 3: a jumps"));
    EXPECT_THAT(faultsInText("a.A", "schedule:\n  rover:\n  - {x: 0, y: 0, t: 0}\n  - {x: 2, y: 0, t: 1}\n"),
                HasSubstr("line 2: agent rover jumps from (0,0) to (2,0)"));
}

TEST(PlanMarking, BlamesTheStrandedAgentForThoseThatRunIntoIt) {
    EXPECT_EQ(faultsInText("a.b.c.CBA", "8r\n5r\nr\n"),
              "Step 1, line 3: agent 2 ends on (5,0), but its goal is (6,0). Its path may be cut short. Then "
              "agent 2 has 2 more faults.\n"
              "  Step 3, lines 2 and 3: agents 1 and 2 share (5,0).\n"
              "  Step 5, lines 1 and 3: agents 0 and 2 share (5,0).\n"
              "Step 7, lines 1 and 2: agents 0 and 1 share (7,0).\n"
              "The plan has 4 faults, from 2 causes.\n");
}

TEST(PlanMarking, SaysOnceThatAPlanIsCutShort) {
    EXPECT_THAT(faultsInText("a.A\nb.B", "0:(0,0),(0,1),\n1:(1,0),(1,1),"),
                testing::AllOf(HasSubstr("The plan may be cut short"), HasSubstr("2 faults, from 1 cause.")));
    for (const char* text :
         {"0:(0,0),(0,1),\n1:(1,0),", "Agent 0: (0,0)->(0,", "[[(0, 0), (0, 1)], [(1, 0)", "[[(0, 0), (0,",
          "agents,path\n2,\"rr\nr", "agents,path\n2,rr\n", "Step 0:\na.A\n...\nStep 1:\n.aA\n"})
        EXPECT_THAT(test::refusalOf([&] { readPlan(text); }), HasSubstr("cut short")) << text;
}

TEST(PlanMarking, AVanishingAgentStaysUntilItsPathEnds) {
    EXPECT_THAT(faultsInText("abB.A", "4r\nr", true), HasSubstr("0 faults"));
    EXPECT_THAT(faultsInText("abB.A", "4r\nrw", true), HasSubstr("share (2,0)"));
    EXPECT_THAT(faultsInText("ab.BA", "4r\nr", true), HasSubstr("share (2,0)"));
}

TEST(PlanMarking, HoldsAgentsToTheirHeadings) {
    EXPECT_THAT(faultsInText("a.A", "0:(0,0,X_MINUS)\n1:(0,0,X_PLUS)\n2:(1,0,X_PLUS)\n3:(2,0,X_PLUS)"),
                HasSubstr("Step 1: a makes a half turn on (0,0)"));
    EXPECT_THAT(
        faultsInText("a..\n..A",
                     "0:(0,0,Y_PLUS)\n1:(0,0,X_PLUS)\n2:(1,0,X_PLUS)\n3:(2,0,X_PLUS)\n4:(2,1,X_PLUS)"),
        HasSubstr("Step 4: a moves from (2,0) to (2,1) without facing that way"));
}

TEST(PlanMarking, FindsAGhostThatAMapHidesUnderAnother) {
    EXPECT_THAT(faultsInText("aB.Ab", "aB.Ab\n\n.a.b.\n\n.BbA.\n\n.b.a.\n"),
                HasSubstr("a and b share (2,0)"));
}

TEST(PlanMarking, NotesDebuggingLinesAndRefusesASlipInTheMoves) {
    const House house = houseOf("a.A\nb.B");
    for (const char* text :
         {"rr\nexpanded 12 nodes\nrr", "[(0,0),(0,1),(0,2)]\nopen: (1, 1)\n[(1,0),(1,1),(1,2)]",
          "0:(0,0),(0,1)\n[DEBUG] at (1,1)\n1:(1,0),(1,1)\n2:(2,0),(2,1)"}) {
        const auto [fitted, doubts] = fitPlan(readPlanFile(text), house);
        EXPECT_THAT(findFaults(house, fitted), testing::IsEmpty()) << text;
        EXPECT_THAT(doubts, testing::ElementsAre(testing::Field(&Doubt::line, 2))) << text;
    }
    EXPECT_EQ(test::refusalOf([] { readPlan("rr\nrxrr"); }),
              "2:2: a move is one of u, d, l, r and w, not 'x'");
}

TEST(PlanMarking, ReadsIndentedJson) {
    EXPECT_THAT(faultsInText("aA", "[\n [\n  [\n   0,\n   0\n  ],\n  [\n   0,\n   1\n  ]\n ]\n]"),
                HasSubstr("0 faults"));
}

TEST(PlanMarking, CountsTheStepsInWhichTwoPlansDiffer) {
    EXPECT_THAT(stepsApart(readPlan("rr\nd"), readPlan("wrr\nd")), testing::ElementsAre(2, 0));
}

TEST(CourseHouse, IsReadInRowsAndColumnsAndRefusedWithAPlace) {
    const std::string text = test::contentsOf(test::dataPath("seeds/porch-course.txt"));
    EXPECT_EQ(kindOfText(text), TextKind::Houses);
    EXPECT_EQ(readHouses(text), readHouses(test::contentsOf(test::dataPath("seeds/porch.yaml"))));
    EXPECT_EQ(test::refusalOf([] { readHouses("1 2\n. @\n1\n0 0 0 1\n"); }),
              "4:5: the goal in row 0, column 1 is a wall");
    EXPECT_EQ(test::refusalOf([] { readHouses("1 2\n. .\n2\n0 0 0 1\n"); }),
              "5:1: the file ends after 1 of its 2 agents");
}

} // namespace
} // namespace triptych::ghosts
