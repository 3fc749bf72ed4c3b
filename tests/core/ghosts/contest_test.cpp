#include "core/ghosts/contest.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/solve.h"
#include "core/ghosts/statistics.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using testing::AllOf;
using testing::ElementsAre;

auto breaks(Condition condition, const std::vector<Cell>& cells = {}) {
    return AllOf(testing::Field(&BrokenCondition::condition, condition),
                 testing::Field(&BrokenCondition::cells, cells));
}

std::vector<BrokenCondition> brokenBy(const char* map, Status solved = Status::Unknown) {
    return brokenConditions(readHouses(map).front(), solved);
}

TEST(ContestConditions, EachIsReportedWithItsCells) {
    EXPECT_THAT(brokenBy("####\n#aA#\n####\n####"), ElementsAre());
    EXPECT_THAT(brokenBy("####\n#aA#\n####"), ElementsAre(breaks(Condition::Size)));
    EXPECT_THAT(brokenBy("####\n#..#\n####\n####"), ElementsAre(breaks(Condition::GhostCount)));
    EXPECT_THAT(brokenBy("####\n#aA.\n####\n####"), ElementsAre(breaks(Condition::WallBorder, {{3, 1}})));
    EXPECT_THAT(brokenBy("######\n#aA#.#\n######\n######"),
                ElementsAre(breaks(Condition::ConnectedCorridors, {{4, 1}})));
    EXPECT_THAT(brokenBy("#####\n#a.A#\n#.#.#\n#...#\n#####"),
                ElementsAre(breaks(Condition::ConnectedWalls, {{2, 2}})));
    EXPECT_THAT(brokenBy("#####\n#a.A#\n#..##\n#####"),
                ElementsAre(breaks(Condition::NarrowCorridors, {{1, 1}, {2, 1}, {1, 2}, {2, 2}})));
    EXPECT_THAT(brokenBy("######\n#abBA#\n######\n######", Status::Impossible),
                ElementsAre(breaks(Condition::Solvable)));

    House house = readHouses("####\n#aA#\n####\n####").front();
    house.ghosts[0].goal = house.ghosts[0].start;
    EXPECT_THAT(brokenConditions(house), ElementsAre(breaks(Condition::DistinctCells, {{1, 1}})));
}

TEST(HouseGenerator, MakesLegalHousesOfEverySize) {
    for (int side = 5; side <= maxContestSide; ++side) {
        const Recipe recipe{{side, 21 - side}, 1 + side % 3, static_cast<Difficulty>(side / 2 % 3), 7};
        const auto house = generateHouse(recipe);
        ASSERT_TRUE(house);
        EXPECT_EQ(house->size(), recipe.size);
        EXPECT_EQ(house->ghostCount(), recipe.ghosts);
        EXPECT_THAT(brokenConditions(*house, solve(*house).status), ElementsAre());
        EXPECT_EQ(generateHouse(recipe), house);
    }
}

TEST(HouseGenerator, HarderHousesNeedMoreSteps) {
    const auto totalSteps = [](Difficulty difficulty) {
        int steps = 0;
        for (std::uint64_t seed = 0; seed < 4; ++seed)
            steps += solve(*generateHouse({{11, 11}, 3, difficulty, seed})).lowerBound;
        return steps;
    };
    EXPECT_LT(totalSteps(Difficulty::Easy), totalSteps(Difficulty::Medium));
    EXPECT_LT(totalSteps(Difficulty::Medium), totalSteps(Difficulty::Hard));
}

TEST(HouseGenerator, KeepsToTheRangesOfTheAnswerAndTheHindrance) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Recipe recipe{{9, 8}, 2, Difficulty::Medium, seed, {12, 14}, {3, 5}};
        const House house = generateHouse(recipe).value();
        const Solution solution = solve(house);
        EXPECT_THAT(brokenConditions(house, solution.status), ElementsAre());
        EXPECT_THAT(solution.plan.steps(), AllOf(testing::Ge(12), testing::Le(14)));
        EXPECT_THAT(solution.plan.steps() - *std::ranges::max(distancesAlone(house)),
                    AllOf(testing::Ge(3), testing::Le(5)));
        EXPECT_EQ(generateHouse(recipe), house);
    }
    const Recipe tooLong{.size = {5, 5}, .ghosts = 1, .steps = {50, 60}};
    EXPECT_FALSE(generateHouse(tooLong));
    EXPECT_THAT(whyNotGenerated(tooLong), testing::HasSubstr("within the ranges"));
}

TEST(HouseGenerator, ReleasedSeedsKeepTheirHouses) {
    EXPECT_EQ(writeHouses({generateHouse({{8, 6}, 2, Difficulty::Medium, 1}).value()}),
              "8 6 2\n########\n#Aa # ##\n# #b   #\n# #### #\n# B  # #\n########\n0 0 0\n");
}

TEST(HouseGenerator, GivesNothingForARecipeThatCannotBeMet) {
    EXPECT_TRUE(generateHouse({{4, 4}, 1}));
    EXPECT_FALSE(generateHouse({{4, 4}, 2}));
    EXPECT_FALSE(generateHouse({{17, 16}, 1}));
    EXPECT_FALSE(generateHouse({{16, 16}, 4}));
}

} // namespace
} // namespace triptych::ghosts
