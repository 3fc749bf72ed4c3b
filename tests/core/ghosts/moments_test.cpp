#include "core/ghosts/insight/moments.h"
#include "core/ghosts/solve.h"
#include "core/ghosts/wording.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

#include <map>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;

TEST(Moments, SayWhomTheyMakeWayFor) {
    const House house = houseOf("#######\n#aB Ab#\n### ###\n#######\n");
    const Plan plan{{{{1, 1}, {2, 1}, {3, 1}, {3, 2}, {3, 1}, {4, 1}, {4, 1}},
                     {{5, 1}, {4, 1}, {4, 1}, {3, 1}, {2, 1}, {2, 1}, {2, 1}}}};
    const Moment duck{0, Moment::Kind::Ducks, 2, 3, 3, {3, 2}, {1}, 2};
    const Moment wait{1, Moment::Kind::Waits, 1, 2, 2, {4, 1}, {0}, 1};
    EXPECT_THAT(momentsOf(house, plan, 0), ElementsAre(duck));
    EXPECT_THAT(momentsOf(house, plan, 1), ElementsAre(wait));
    EXPECT_EQ(phraseOf(duck), "a ducks into (3,2) so that b can pass");
    const Plan idle{{{{0, 0}, {0, 0}, {0, 0}, {1, 0}}}};
    const Moment spare = momentsOf(houseOf("aA"), idle, 0).at(0);
    EXPECT_EQ(phraseOf(spare), "a has time to spare at (0,0)");
    EXPECT_THAT(keyMoments({spare, duck, wait}, 9), ElementsAre(wait, duck));
    EXPECT_THAT(keyMoments({spare, duck, wait}, 1), ElementsAre(duck));
}

TEST(Moments, TheirCostsAreAllThatAGhostLosesAndEveryDetourIsForSomebody) {
    std::map<Moment::Kind, int> kinds;
    for (const House& house : tinyHouses(150)) {
        const Plan plan = solve(house).plan;
        for (int ghost = 0; ghost < std::ssize(plan.paths); ++ghost) {
            int lost = 0;
            for (const Moment& moment : momentsOf(house, plan, ghost)) {
                ++kinds[moment.kind];
                lost += moment.cost;
                EXPECT_TRUE(moment.kind == Moment::Kind::Waits || !moment.others.empty());
                EXPECT_THAT(moment.others, testing::Not(testing::Contains(ghost)));
            }
            EXPECT_EQ(lost, sumOfCosts({{plan.paths[ghost]}}) - *exhaustiveSteps(withGhosts(house, {ghost})));
        }
    }
    EXPECT_EQ(kinds.size(), 3);
}

} // namespace
} // namespace triptych::ghosts
