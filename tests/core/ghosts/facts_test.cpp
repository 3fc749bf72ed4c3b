#include "core/common/overloaded.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/insight/ways.h"
#include "core/ghosts/wording.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace triptych::ghosts {
namespace {

std::optional<int> stepsBetween(const House& house, Cell from, Cell to) {
    return exhaustiveSteps({house.walls, {{from, to}}});
}

void expectTrueOf(const House& house, const Bottleneck& fact) {
    House blocked = house;
    for (const Cell cell : fact.cells)
        blocked.walls[cell] = true;
    const auto stepsToCut = [&](Cell from) {
        int steps = 1000;
        for (const Cell cell : fact.cells)
            steps = std::min(steps, stepsBetween(house, from, cell).value());
        return steps;
    };
    std::map<int, std::size_t> crossingAt;
    int lastHome = 0;
    for (const Crossing& crossing : fact.queue) {
        const auto [start, goal] = house.ghosts[crossing.ghost];
        EXPECT_TRUE(blocked.walls[start] || blocked.walls[goal] || !stepsBetween(blocked, start, goal));
        EXPECT_EQ(crossing.arrival, stepsToCut(start));
        EXPECT_EQ(crossing.rest, stepsToCut(goal));
        int turn = crossing.arrival;
        while (crossingAt[turn] == fact.cells.size())
            ++turn;
        EXPECT_EQ(crossing.turn, turn);
        ++crossingAt[turn];
        lastHome = std::max(lastHome, crossing.turn + crossing.rest);
    }
    EXPECT_EQ(fact.steps, lastHome);
}

TEST(GhostFacts, HoldForTheGhostsThatTheyName) {
    std::set<std::size_t> kindsSeen;
    for (const auto& known : knownHouses()) {
        const House& house = known.house;
        SCOPED_TRACE(testing::PrintToString(house));
        const Solution outcome = solve(house);
        EXPECT_EQ(outcome.limit, std::nullopt);
        EXPECT_EQ(outcome.reason, reasonFor(outcome.fact));
        const std::vector<int> group = ghostsOf(outcome.fact);
        if (group.empty())
            continue;
        const auto steps = exhaustiveSteps(withGhosts(house, group));
        std::visit(Overloaded{[&](const LoneGhost& fact) { EXPECT_EQ(steps, fact.steps); },
                              [&](const GroupBound& fact) { EXPECT_EQ(steps, fact.steps); },
                              [&](const Bottleneck& fact) {
                                  EXPECT_EQ(steps, fact.steps);
                                  expectTrueOf(house, fact);
                              },
                              [&](const auto&) { EXPECT_EQ(steps, std::nullopt); }},
                   outcome.fact);
        kindsSeen.insert(outcome.fact.index());
    }
    EXPECT_GE(kindsSeen.size(), 4);
}

TEST(GhostFacts, ABottleneckListsItsQueue) {
    const House house = houseOf("a.b#A.B\n.......\nc.d#C.D");
    const Solution outcome = solve(house);
    ASSERT_TRUE(std::holds_alternative<Bottleneck>(outcome.fact)) << outcome.reason.sentence;
    EXPECT_EQ(std::get<Bottleneck>(outcome.fact).queue.size(), 4);
    expectTrueOf(house, std::get<Bottleneck>(outcome.fact));
}

TEST(GhostFacts, ABottleneckMayBeSeveralCellsWide) {
    const House house = houseOf("abcd##ABCD\nefgh..EFGH\nijkl..IJKL\nmnop##MNOP");
    const Solution outcome = solve(house, test::stoppingAfter(300));
    ASSERT_TRUE(std::holds_alternative<Bottleneck>(outcome.fact)) << outcome.reason.sentence;
    EXPECT_THAT(outcome.reason.sentence, testing::EndsWith("at most 2 at a time."));
    expectTrueOf(house, std::get<Bottleneck>(outcome.fact));
}

TEST(GhostFacts, AnUnprovedSolveNamesWhatEndedIt) {
    const House house = houseOf("abcd...DCBA\n#####.#####\n#####.#####");
    EXPECT_EQ(solve(house, test::stoppingAfter(0)).limit, Limit::Stop);
    EXPECT_EQ(solve(house, test::stoppingAfter(30)).limit, Limit::Stop);
    EXPECT_EQ(solve(house, Budget{}.within(Budget::Seconds(0))).limit, Limit::Time);
    for (const std::size_t bytes : {100, 1'000, 1'500, 3'000})
        EXPECT_EQ(solve(house, {.memoryBytes = bytes}).limit, Limit::Memory) << bytes;
}

TEST(Ways, AQueueCrossesItsBottleneckOneAtATime) {
    const House house = houseOf("ab#AB\nc...C\nde#DE\n");
    const Solution outcome = solve(house);
    const auto& queue = std::get<Bottleneck>(outcome.fact);
    const Plan walk = walkOf(house, queue);
    EXPECT_EQ(walk.steps(), outcome.lowerBound);
    for (const Crossing& crossing : queue.queue)
        EXPECT_EQ(std::ranges::count(walk.paths, queue.cells.front(),
                                     [&](const Path& path) { return path[crossing.turn]; }),
                  1);
}

} // namespace
} // namespace triptych::ghosts
