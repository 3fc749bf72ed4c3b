#include "core/ghosts/insight/mend.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

#include <bit>
#include <set>

namespace triptych::ghosts {
namespace {

TEST(Mend, OpensAsFewWallsAsAnySetDoes) {
    Random random(5);
    std::set<std::size_t> sizes;
    for (int round = 0; round < 120; ++round) {
        const House house = randomHouse({4, 3}, 60, random.between(1, 3), random);
        std::vector<Cell> walls;
        for (int index = 0; index < house.size().area(); ++index)
            if (house.walls.values()[index])
                walls.push_back(house.size().cellAt(index));
        const Mending mending = mend(house);
        ASSERT_EQ(mending.status, Status::Optimal);
        sizes.insert(mending.walls.size());
        House mended = house;
        for (const Cell wall : mending.walls)
            mended.walls[wall] = false;
        EXPECT_TRUE(exhaustiveSteps(mended));
        // Opening more never hurts, so it is enough to try one wall fewer.
        for (unsigned set = 0; set < 1U << walls.size(); ++set) {
            if (std::popcount(set) + 1 != std::ssize(mending.walls))
                continue;
            House other = house;
            for (std::size_t wall = 0; wall < walls.size(); ++wall)
                other.walls[walls[wall]] = (set >> wall & 1) == 0;
            ASSERT_FALSE(exhaustiveSteps(other)) << testing::PrintToString(house);
        }
    }
    EXPECT_THAT(sizes, testing::IsSupersetOf({1, 2, 3}));
    EXPECT_EQ(mend(houseOf("aB#Ab")).status, Status::Impossible);
}

TEST(Mend, DigsThroughSolidRock) {
    House rock{Grid<bool>({16, 16}, true), {{{1, 1}, {14, 1}}, {{1, 14}, {14, 14}}, {{5, 7}, {9, 8}}}};
    for (const auto& [start, goal] : rock.ghosts)
        rock.walls[start] = rock.walls[goal] = false;
    const Mending mending = mend(rock);
    EXPECT_EQ(mending.status, Status::Optimal);
    EXPECT_EQ(mending.walls.size(), 28U);
}

} // namespace
} // namespace triptych::ghosts
