#include "core/ghosts/search/planners/tidy.h"
#include "core/ghosts/search/routing/bitset_router.h"
#include "core/ghosts/search/routing/sipp.h"
#include "tests/core/ghosts/bench.h"

namespace triptych::ghosts {
namespace {

TEST(GhostRouting, TidyingReachesAFixedPointInSparseAndCrowdedHouses) {
    Random random(3);
    int untidy = 0;
    for (int round = 0; round < 40; ++round) {
        const House house = randomHouse({9, 7}, 12, round % 8 == 7 ? 42 : round % 2 == 0 ? 7 : 20, random);
        Bench bench(house);
        if (bench.isWalledOff())
            continue;
        bench.play(makeLacam(bench.problem), 3);
        if (bench.known.draft.empty())
            continue;
        untidy += !isTidy(house, bench.planOf(bench.known.draft));
        Tidying tidying(bench.problem, bench.known.draft);
        while (tidying.work(1000, {}) == Tidying::State::Unfinished) {
        }
        const Plan plan = bench.planOf(tidying.takeRoutes());
        EXPECT_THAT(findFaults(house, plan), testing::IsEmpty());
        EXPECT_TRUE(isTidy(house, plan));
        EXPECT_LE(plan.steps(), bench.known.draftCost);
    }
    EXPECT_GT(untidy, 15);
}

TEST(GhostRouting, SippAndBitsetsFindTheFewestMovesWhateverTheNumberOfWords) {
    Random random(7);
    int detours = 0;
    for (const int horizon : {12, 62, 63, 64, 65, 130, 200}) {
        // A long, narrow house makes ghosts wait and meet at all times.
        const House house = randomHouse({horizon * 3 / 4 + 2, 3}, 4, 8 + horizon / 3, random);
        const Bench bench(house);
        Sipp sipp(bench.problem);
        BitsetRouter bitsets(bench.problem, horizon);
        House routed{house.walls};
        Routes routes;
        for (const int ghost : bench.maze.allGhosts()) {
            const Route expected = sipp.withFewestMoves(ghost, horizon, never, {}).route;
            const Route route = bitsets.find(ghost, never, {}).route;
            ASSERT_EQ(route.empty(), expected.empty());
            if (route.empty())
                continue;
            ASSERT_EQ(countMoves(route), countMoves(expected));
            EXPECT_THAT(bitsets.find(ghost, countMoves(route) - 1, {}).route, testing::IsEmpty());
            detours += countMoves(route) > bench.distances.alone(ghost);
            sipp.table().add(route, ghost);
            bitsets.add(ghost, route);
            routed.ghosts.push_back(house.ghosts[ghost]);
            routes.push_back(route);
        }
        EXPECT_THAT(findFaults(routed, bench.planOf(routes)), testing::IsEmpty());
        EXPECT_TRUE(isTidy(routed, bench.planOf(routes)));
    }
    EXPECT_GT(detours, 20);
}

TEST(GhostRouting, SippArrivesAsSoonAsAnyRouteCan) {
    Random random(10);
    const Budget budget;
    Meter meter(budget);
    int delayed = 0;
    for (int round = 0; round < 20; ++round) {
        const House house = randomHouse({10, 5}, 15, 14, random);
        const Bench bench(house, round % 2 == 0);
        if (bench.isWalledOff())
            continue;
        Sipp sipp(bench.problem);
        for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
            constexpr int deadline = 40;
            const Route route = sipp.soonest(ghost, deadline, random, meter);
            const int sooner = route.empty() ? deadline : lastMove(route) - 1;
            if (route.size() != 1) {
                EXPECT_THAT(sipp.withFewestMoves(ghost, sooner, never, {}).route, testing::IsEmpty());
            }
            delayed += lastMove(route) > bench.distances.alone(ghost);
            sipp.table().add(route, ghost);
        }
    }
    EXPECT_GT(delayed, 30);
}

TEST(GhostRouting, TidyingIsTheSameOnAnyNumberOfThreads) {
    Random random(11);
    const House house = randomHouse({40, 12}, 3, 120, random);
    Bench bench(house);
    bench.play(makeLacam(bench.problem), 100);
    ASSERT_FALSE(bench.known.draft.empty());
    // Too little for prices, which is where several routers work side by side.
    bench.problem.searchBytes = 400'000;
    ASSERT_GT(BitsetRouter::mostCopies(bench.problem, bench.known.draftCost), 2);
    const auto tidiedOn = [&](unsigned threads) {
        Tidying tidying(bench.problem, bench.known.draft);
        int calls = 1;
        while (tidying.work(100'000, {.threads = threads}) == Tidying::State::Unfinished)
            ++calls;
        return std::pair(tidying.takeRoutes(), calls);
    };
    const auto alone = tidiedOn(1);
    EXPECT_TRUE(isTidy(house, bench.planOf(alone.first)));
    EXPECT_EQ(tidiedOn(2), alone);
    EXPECT_EQ(tidiedOn(3), alone);
}

} // namespace
} // namespace triptych::ghosts
