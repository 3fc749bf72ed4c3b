#include "core/ghosts/checker.h"
#include "core/ghosts/insight/report.h"
#include "core/ghosts/wording.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::ghosts {
namespace {

TEST(Ladder, EveryRungIsRightAndNoSmallerGroupDecides) {
    for (const House& house : tinyHouses(60, 4)) {
        const Ladder ladder = buildLadder(house, solve(house));
        const auto answer = exhaustiveSteps(house);
        for (const Rung& rung : ladder.rungs) {
            const House part = withGhosts(house, rung.ghosts);
            const auto steps = exhaustiveSteps(part);
            ASSERT_EQ(rung.solution.status, steps ? Status::Optimal : Status::Impossible);
            EXPECT_EQ(rung.solution.plan.steps(), steps.value_or(0));
            EXPECT_TRUE(!steps || findFaults(part, rung.solution.plan).empty());
        }
        const std::vector<int>& decisive = ladder.rungs[ladder.decisive].ghosts;
        EXPECT_EQ(exhaustiveSteps(withGhosts(house, decisive)), answer);
        for (unsigned set = 1; set < 1U << house.ghostCount(); ++set) {
            std::vector<int> group;
            for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
                if (set >> ghost & 1)
                    group.push_back(ghost);
            EXPECT_TRUE(group.size() >= decisive.size() ||
                        exhaustiveSteps(withGhosts(house, group)) != answer);
        }
    }
}

TEST(Ladder, NamesEachGroupOnceAndNeverWithNothingWhenStopped) {
    for (const char* drawing : {"a....A\nbBcCdD\neE....", "a....A\nbB....", "aB.Ab\n##.##\ncC..."}) {
        const House house = houseOf(drawing);
        const Solution whole = solve(house);
        for (int polls = 0; polls < 60; ++polls) {
            const Ladder ladder = buildLadder(house, whole, test::stoppingAfter(polls));
            std::set<std::vector<int>> groups;
            for (const Rung& rung : ladder.rungs) {
                EXPECT_TRUE(groups.insert(rung.ghosts).second);
                EXPECT_GT(rung.solution.lowerBound, 0);
            }
            EXPECT_EQ(ladder.rungs[ladder.decisive].solution.lowerBound, whole.lowerBound);
            EXPECT_TRUE(polls > 0 || ladder.limit == Limit::Stop);
        }
    }
}

TEST(Ladder, GivesTheGhostOfTheReasonItsExactStepsEvenAfterTheTimeLimit) {
    const House house = houseOf("a....A\nbBcCdD\neE....");
    const Solution whole{.lowerBound = 5, .reason = reasonFor(LoneGhost{0, 5}), .limit = Limit::Time};
    const Why why = explain(house, whole, Budget{}.within(Budget::Seconds(0)));
    EXPECT_THAT(writeWhy(why), testing::StartsWith("Steps for a: 5\nSteps for a, b, c, d and e: 5..\n"));
}

} // namespace
} // namespace triptych::ghosts
