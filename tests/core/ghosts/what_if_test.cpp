#include "core/ghosts/contest.h"
#include "core/ghosts/insight/what_if.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::ghosts {
namespace {

TEST(WhatIf, EveryCellIsAsIfSolvedByItself) {
    for (const House& house : tinyHouses(50)) {
        const WhatIf whatIf = exploreWhatIf(house, solve(house));
        EXPECT_TRUE(whatIf.isComplete());
        for (int index = 0; index < house.size().area(); ++index) {
            const Cell cell = house.size().cellAt(index);
            const auto standsHere = [cell](const Ghost& ghost) {
                return ghost.start == cell || ghost.goal == cell;
            };
            if (std::ranges::none_of(house.ghosts, standsHere)) {
                const auto steps = exhaustiveSteps(toggled(house, cell));
                EXPECT_EQ(whatIf.at(cell),
                          (Toggle{cell, steps ? Status::Optimal : Status::Impossible, steps.value_or(0)}));
            }
        }
    }
}

TEST(WhatIf, ManyThreadsDoNotStarveItOfMemory) {
    const House house = *generateHouse({.size = {9, 9}, .seed = 3});
    const WhatIf whatIf = exploreWhatIf(house, solve(house), {.memoryBytes = 1 << 20, .threads = 256});
    EXPECT_TRUE(whatIf.isComplete());
    EXPECT_EQ(whatIf.toggles, exploreWhatIf(house, solve(house)).toggles);
}

TEST(WhatIf, AStopLeavesCellsUnknownAndNeverWrong) {
    const House house = *generateHouse({.size = {9, 9}, .seed = 3});
    const Solution solution = solve(house);
    const WhatIf whole = exploreWhatIf(house, solution);
    for (const int polls : {0, 3, 30, 100}) {
        const WhatIf part = exploreWhatIf(house, solution, test::stoppingAfter(polls));
        EXPECT_FALSE(part.isComplete());
        for (int index = 0; index < house.size().area(); ++index) {
            const Toggle toggle = part.at(house.size().cellAt(index));
            EXPECT_TRUE(!isProved(toggle.status) || toggle == whole.at(toggle.cell));
        }
    }
}

TEST(WhatIf, TheBestToggleKeepsAContestHouseLegal) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const House house = *generateHouse({.size = {9, 8}, .seed = seed});
        const WhatIf whatIf = exploreWhatIf(house, solve(house));
        std::set<int> legalAnswers{whatIf.steps};
        for (const Toggle& toggle : whatIf.toggles)
            if (brokenConditions(toggled(house, toggle.cell), toggle.status).empty())
                legalAnswers.insert(toggle.steps);
        for (const Aim aim : {Aim::Easier, Aim::Harder}) {
            const auto best = bestToggle(house, whatIf, aim);
            found += best.has_value();
            EXPECT_EQ(best ? best->steps : whatIf.steps,
                      aim == Aim::Easier ? *legalAnswers.begin() : *legalAnswers.rbegin());
        }
    }
    EXPECT_GT(found, 0);
}

} // namespace
} // namespace triptych::ghosts
