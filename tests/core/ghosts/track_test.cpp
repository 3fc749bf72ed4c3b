#include "core/ghosts/insight/track.h"
#include "core/ghosts/solve.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;

TEST(Track, ACorridorIsTakenWholeWithItsNiches) {
    const House house = houseOf("##########\n## #### ##\n#  ABba  #\n##########\n");
    const Track track(house, solve(house).plan.paths[0]);
    EXPECT_EQ(track.cells().front(), (Cell{1, 2}));
    EXPECT_EQ(track.cells().back(), (Cell{8, 2}));
    EXPECT_THAT(track.niches(), ElementsAre(1, 6));
    EXPECT_EQ(track.placeOf({2, 1}), (Track::Place{1, 1}));
    EXPECT_THAT(track.reversedPairs(house, {0, 1}), ElementsAre(std::pair(0, 1)));
}

TEST(Track, IsAWayWithoutLoopsAndKnowsHowFarEachCellIsFromIt) {
    for (const House& house : tinyHouses(80)) {
        const Plan plan = solve(house).plan;
        if (plan.paths.empty())
            continue;
        const Track track(house, plan.paths[0]);
        const Path& way = track.cells();
        EXPECT_EQ(std::set(way.begin(), way.end()).size(), way.size());
        EXPECT_THAT(way, testing::IsSupersetOf(std::set{house.ghosts[0].start, house.ghosts[0].goal}));
        const auto between = [&](Cell a, Cell b) {
            return exhaustiveSteps({house.walls, {{a, b}}}).value_or(99);
        };
        for (std::size_t along = 1; along < way.size(); ++along)
            EXPECT_EQ(between(way[along - 1], way[along]), 1);
        for (int index = 0; index < house.size().area(); ++index) {
            const Cell cell = house.size().cellAt(index);
            int nearest = 99;
            for (const Cell on : house.isCorridor(cell) ? way : Path())
                nearest = std::min(nearest, between(cell, on));
            const auto place = track.placeOf(cell);
            ASSERT_EQ(place.has_value(), nearest <= Track::reach);
            EXPECT_TRUE(!place || (place->aside == nearest && between(cell, way[place->along]) == nearest));
        }
    }
}

} // namespace
} // namespace triptych::ghosts
