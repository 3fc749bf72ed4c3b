#include "core/ghosts/insight/on_time.h"
#include "core/ghosts/wording.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;

TEST(OnTime, CountsAndCellsAreThoseOfTheDefinition) {
    for (const House& house : tinyHouses(40)) {
        std::vector<int> all;
        std::vector<std::map<Cell, int>> toGoal;
        for (const Ghost& ghost : house.ghosts) {
            all.push_back(static_cast<int>(all.size()));
            auto& distances = toGoal.emplace_back();
            for (int index = 0; index < house.size().area(); ++index)
                if (const Cell cell = house.size().cellAt(index); house.isCorridor(cell))
                    distances[cell] = exhaustiveSteps({house.walls, {{cell, ghost.goal}}}).value_or(99);
        }
        const auto answer = exhaustiveSteps(house);
        for (const int deadline : {std::max(0, answer.value_or(6) - 1), answer.value_or(7)}) {
            const OnTime found = countOnTime(house, all, deadline);
            EXPECT_EQ(found.isRefuted(), !answer || deadline < *answer);
            EXPECT_EQ(found.clashes.empty(), !found.isRefuted() || found.counts.size() == 1);
            std::set<Spots> reachable{startsOf(house)};
            for (int step = 0; step < std::ssize(found.counts);
                 ++step, reachable = afterOneStep(house, reachable)) {
                int count = 0;
                std::vector<std::set<Cell>> cells(all.size());
                for (const Spots& position : reachable) {
                    if (std::ranges::any_of(
                            all, [&](int ghost) { return toGoal[ghost][position[ghost]] > deadline - step; }))
                        continue;
                    ++count;
                    for (const int ghost : all)
                        cells[ghost].insert(position[ghost]);
                }
                if (!found.clashes.empty() && step + 2 == std::ssize(found.counts)) {
                    EXPECT_THAT(reachable, testing::Contains(found.lastPosition));
                    for (const int ghost : all)
                        EXPECT_LE(toGoal[ghost][found.lastPosition[ghost]], deadline - step);
                }
                ASSERT_EQ(found.counts[step], count) << testing::PrintToString(house);
                for (const int ghost : all)
                    ASSERT_THAT(found.cells[step][ghost], testing::ElementsAreArray(cells[ghost]));
            }
        }
    }
}

TEST(OnTime, NamesWhoClashesAndWhere) {
    const OnTime found = countOnTime(houseOf("#######\n#aB Ab#\n### ###\n#######\n"), {0, 1}, 4);
    EXPECT_THAT(found.counts, ElementsAre(1, 4, 3, 0));
    EXPECT_THAT(found.firstSteps[0],
                ElementsAre(std::pair(Cell{1, 1}, 0), std::pair(Cell{2, 1}, 1), std::pair(Cell{3, 1}, 2)));
    EXPECT_THAT(found.clashes, ElementsAre(Clash{0, 1, {3, 1}, {3, 1}}, Clash{0, 1, {2, 1}, {3, 1}},
                                           Clash{0, 1, {3, 1}, {4, 1}}));
    EXPECT_THAT(sentenceOf(found), testing::HasSubstr("a and b would both be on (3,1)"));
}

TEST(OnTime, ALimitIsNamedAndLeavesExactSteps) {
    const House hall{Grid<bool>({50, 50}), {{{0, 0}, {49, 49}}, {{49, 49}, {0, 0}}}};
    const OnTime cut = countOnTime(hall, {0, 1}, 98, {.memoryBytes = 1 << 20});
    EXPECT_EQ(cut.limit, Limit::Memory);
    EXPECT_FALSE(cut.isRefuted());
    ASSERT_GT(cut.counts.size(), 5U);
    for (std::int64_t step = 0; step < std::ssize(cut.counts); ++step)
        EXPECT_EQ(cut.counts[step], (step + 1) * (step + 1));
}

} // namespace
} // namespace triptych::ghosts
