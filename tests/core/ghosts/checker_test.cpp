#include "core/ghosts/checker.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/plan_marking.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;

/// The faults of a plan in an open 3x2 house with a wall at (2,1), for ghosts that start and end as it does.
std::vector<Fault> faultsOf(const char* text) {
    const Plan plan = readPlan(text);
    House house = houseOf("...\n..#");
    for (const Path& path : plan.paths)
        house.ghosts.push_back({path.front(), path.back()});
    return findFaults(house, plan);
}

TEST(GhostChecker, AllowsTrainsAndRotations) {
    EXPECT_THAT(faultsOf("0:(0,0),(1,0),\n1:(1,0),(2,0),"), ElementsAre());
    EXPECT_THAT(faultsOf("0:(0,0),(1,0),(1,1),(0,1),\n1:(1,0),(1,1),(0,1),(0,0),"), ElementsAre());
}

TEST(GhostChecker, NamesEveryGhostOnASharedCell) {
    EXPECT_THAT(
        faultsOf("0:(0,0),(2,0),(1,1),\n1:(1,0),(1,0),(1,0),\n2:(0,0),(2,0),(1,1),"),
        ElementsAre(Fault{Fault::Kind::SharedCell, 1, {1, 0}, {0, 1, 2}, "Step 1: a, b and c share (1,0)."}));
}

TEST(GhostChecker, FindsASwap) {
    EXPECT_THAT(faultsOf("0:(0,0),(1,0),\n1:(1,0),(0,0),"),
                ElementsAre(Fault{
                    Fault::Kind::Swap, 1, {1, 0}, {0, 1}, "Step 1: a and b exchange (0,0) and (1,0)."}));
}

TEST(GhostChecker, FindsASwapWithOneOfACrowdAndNoneWhereCrowdsFollowEachOther) {
    const auto swapsIn = [](const char* text) {
        return std::ranges::count(faultsOf(text), Fault::Kind::Swap, &Fault::kind);
    };
    EXPECT_EQ(swapsIn("0:(1,0),(1,0),(0,0),(0,0),\n1:(2,0),(2,0),(1,0),(1,0),"), 0);
    EXPECT_EQ(swapsIn("0:(1,0),(1,0),(0,0),(2,0),\n1:(2,0),(2,0),(1,0),(1,0),"), 2);
}

TEST(GhostChecker, ListsAllFaultsInOrderOfSteps) {
    const House house = houseOf("a.A\n..#");
    std::string sentences;
    for (const Fault& fault : findFaults(house, readPlan("0:(1,1)\n1:(2,1)\n2:(3,1)\n3:(0,0)")))
        sentences += fault.sentence + '\n';
    EXPECT_EQ(sentences, "Step 0: a begins on (1,1), but its start is (0,0).\n"
                         "Step 1: a is in the wall at (2,1).\n"
                         "Step 2: a is outside the house at (3,1).\n"
                         "Step 3: a jumps from (3,1) to (0,0).\n"
                         "Step 3: a ends on (0,0), but its goal is (2,0).\n");
}

TEST(GhostChecker, EndsAtItsLimitWhenEveryPairOfGhostsSwaps) {
    House house{Grid<bool>({40, 40})};
    Plan plan;
    for (int ghost = 0; ghost < 1000; ++ghost) {
        house.ghosts.push_back({house.size().cellAt(ghost), house.size().cellAt(ghost)});
        Path& path = plan.paths.emplace_back();
        for (int step = 0; step < 10; ++step)
            path.push_back({(ghost + step) % 2, 0});
    }
    const PlanInspection inspection = inspectPlan(house, {plan});
    EXPECT_EQ(inspection.faults.size(), maxFaults);
    EXPECT_THAT(writeFaults(inspection),
                testing::EndsWith("The check ended at its limit of 100000 faults.\n"));
}

TEST(GhostChecker, RefusesAPlanOfTheWrongShape) {
    const House house = houseOf("aA\nbB");
    const auto isWrongShape = ElementsAre(testing::Field(&Fault::kind, Fault::Kind::WrongShape));
    EXPECT_THAT(findFaults(house, readPlan("0:(0,0),")), isWrongShape);
    EXPECT_THAT(findFaults(house, Plan{{Path{{0, 0}, {1, 0}}, Path{{0, 1}}}}), isWrongShape);
    EXPECT_THAT(findFaults(house, Plan{std::vector<Path>(2)}), isWrongShape);
}

TEST(GhostNames, AreLettersAndThenNumbers) {
    EXPECT_EQ(ghostNames({0, 25, 26}), "a, z and 27");
    EXPECT_EQ(ghostNames({0, 1, 2, 3, 4, 5, 6, 7, 8}), "a, b, c, d, e, f and 3 more");
}

} // namespace
} // namespace triptych::ghosts
