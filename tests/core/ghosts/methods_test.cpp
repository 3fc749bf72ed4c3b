#include "core/ghosts/checker.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/search/bottlenecks.h"
#include "core/ghosts/search/crowd_router.h"
#include "core/ghosts/search/few_ghosts.h"
#include "core/ghosts/search/method.h"
#include "core/ghosts/search/price_map.h"
#include "core/ghosts/search/router.h"
#include "core/ghosts/search/tidy.h"
#include "core/ghosts/search/turn_taking.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/budgets.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

/// A house made ready for one method at a time.
struct Bench {
    explicit Bench(const House& subject, bool keepsTables = true)
        : house(subject), maze(subject), distances(maze, keepsTables, {}) {
        known.suspects.ghosts = distances.farthestFirst();
        const int farthest = known.suspects.ghosts.front();
        known.bound = {distances.alone(farthest), {farthest}};
    }

    bool isWalledOff() const { return known.bound.steps == never; }

    Plan planOf(const Routes& routes) const {
        Plan plan{std::vector<Path>(routes.size())};
        for (int time = 0, steps = makespanOf(routes); time <= steps; ++time)
            for (std::size_t ghost = 0; ghost < routes.size(); ++ghost)
                plan.paths[ghost].push_back(maze.cellOf(vertexAt(routes[ghost], time)));
        return plan;
    }

    /// Plays rounds with one method alone, and expects every plan it finds to be legal.
    void play(const std::unique_ptr<Method>& method, int rounds) {
        while (rounds-- > 0 && known.bound.steps < known.draftSteps && !method->isSpent(known) &&
               method->canHelp(known)) {
            const Finding finding = method->work(known, 10'000'000, {});
            if (finding.bound.steps > known.bound.steps)
                known.bound = finding.bound;
            if (finding.routes.empty())
                continue;
            EXPECT_THAT(findFaults(house, planOf(finding.routes)), testing::IsEmpty());
            known.draft = finding.routes;
            known.draftSteps = known.planSteps = makespanOf(finding.routes);
        }
    }

    /// The bound must hold for the ghosts that it names, without the others.
    void expectSoundBound() const {
        EXPECT_LE(known.bound.steps, exhaustiveSteps(withGhosts(house, known.bound.ghosts)).value_or(never));
    }

    const House& house;
    Maze maze;
    GoalDistances distances;
    Problem problem{maze, distances, std::size_t{100} << 20};
    Knowledge known;
};

/// Calls `test` with a bench and the true steps, or `never`, for each known house in which no ghost is walled
/// off.
template <typename Test>
void forKnownHouses(Test test, bool keepsTables = true) {
    int count = 0;
    for (const auto& [house, steps] : knownHouses()) {
        SCOPED_TRACE(testing::PrintToString(house));
        if (Bench bench(house, keepsTables); !bench.isWalledOff()) {
            test(bench, steps.value_or(never));
            ++count;
        }
    }
    EXPECT_GT(count, 100);
}

TEST(GhostMethods, DistancesAgreeWithAndWithoutTables) {
    Random random(2);
    for (int round = 0; round < 30; ++round) {
        const House house = randomHouse({12, 9}, 35, 6, random);
        const Bench with(house);
        const Bench without(house, false);
        for (int ghost = 0; ghost < house.ghostCount(); ++ghost) {
            const int steps = exhaustiveSteps(withGhosts(house, {ghost})).value_or(never);
            EXPECT_EQ(with.distances.alone(ghost), steps);
            EXPECT_EQ(without.distances.alone(ghost), steps);
        }
    }
}

TEST(GhostMethods, PairsAndTriosAreExact) {
    forKnownHouses([](Bench& bench, int steps) {
        if (bench.house.ghostCount() > 3)
            return;
        const GroupAnswer answer = solveFewGhosts(bench.maze, bench.maze.allGhosts(), {});
        ASSERT_EQ(answer.bound.steps, steps);
        if (steps != never) {
            EXPECT_EQ(makespanOf(answer.routes), steps);
            EXPECT_THAT(findFaults(bench.house, bench.planOf(answer.routes)), testing::IsEmpty());
        }
    });
}

TEST(GhostMethods, TriosAreExactWithEverySizeOfVertexSet) {
    // A sealed hall above takes the low vertex numbers, and leaves the answer as it is.
    const House small = readHouses("abc...BCA\n####.####").front();
    for (const int hallRows : {13, 20, 40}) {
        const Cell shift{0, hallRows + 1};
        House house{Grid<bool>({9, hallRows + 3})};
        for (int x = 0; x < 9; ++x) {
            house.walls[{x, hallRows}] = true;
            house.walls[shift + Cell{x, 1}] = small.walls[{x, 1}];
        }
        for (const Ghost& ghost : small.ghosts)
            house.ghosts.push_back({ghost.start + shift, ghost.goal + shift});

        const Maze maze(house);
        EXPECT_EQ(solveFewGhosts(maze, maze.allGhosts(), {}).bound.steps, exhaustiveSteps(small));
    }
}

TEST(GhostMethods, SatAloneFindsTheOptimum) {
    forKnownHouses([](Bench& bench, int steps) {
        if (steps == never)
            return;
        bench.play(makeSatProver(bench.problem), 1000);
        EXPECT_EQ(bench.known.bound.steps, steps);
        EXPECT_EQ(bench.known.draftSteps, steps);
        bench.expectSoundBound();
    });
}

TEST(GhostMethods, GroupBoundsAreSound) {
    int raised = 0;
    forKnownHouses([&](Bench& bench, int /*steps*/) {
        bench.play(makeGroupProver(bench.problem), 1000);
        raised += bench.known.bound.ghosts.size() > 1;
        bench.expectSoundBound();
    });
    EXPECT_GT(raised, 20);
}

TEST(GhostMethods, BottleneckBoundsAreSound) {
    int raised = 0;
    int tight = 0;
    forKnownHouses([&](Bench& bench, int steps) {
        const Bound bound = bottleneckBound(bench.problem, {});
        raised += bound.steps > bench.known.bound.steps;
        tight += bound.steps > bench.known.bound.steps && bound.steps == steps;
        bench.known.bound = bound;
        bench.expectSoundBound();
    });
    EXPECT_GT(raised, 3);
    // Only where the bound is the truth would one too many show.
    EXPECT_GT(tight, 0);
}

TEST(GhostMethods, LacamFindsAPlanWheneverThereIsOne) {
    forKnownHouses([](Bench& bench, int steps) {
        bench.play(makeLacam(bench.problem), steps == never ? 1 : 10'000);
        EXPECT_EQ(bench.known.draft.empty(), steps == never);
    });
}

TEST(GhostMethods, NegotiationMostlyReachesTheOptimum) {
    int solvable = 0;
    int chased = 0;
    int squeezed = 0;
    forKnownHouses([&](Bench& bench, int steps) {
        if (steps == never || steps == 0)
            return;
        ++solvable;
        bench.known.bound.steps = steps;
        const Knowledge fresh = bench.known;
        bench.play(makeBoundChaser(bench.problem, sketchPlan(bench.problem, steps, {})), 1);
        chased += bench.known.draftSteps == steps;
        bench.known = fresh;
        bench.play(makeLacam(bench.problem), 10'000);
        bench.play(makeSqueezer(bench.problem), 2);
        squeezed += bench.known.draftSteps == steps;
    });
    EXPECT_GT(chased, solvable * 3 / 4);
    EXPECT_GT(squeezed, solvable * 2 / 3);
}

TEST(GhostMethods, TurnTakingFindsLegalPlansWithoutTables) {
    int found = 0;
    forKnownHouses(
        [&](Bench& bench, int /*steps*/) {
            bench.play(makeTurnTaking(bench.problem), 5);
            found += !bench.known.draft.empty();
        },
        false);
    EXPECT_GT(found, 30);
}

TEST(GhostMethods, TidyingReachesAFixedPointInSparseAndCrowdedHouses) {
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
        EXPECT_LE(plan.steps(), bench.known.draftSteps);
    }
    EXPECT_GT(untidy, 15);
}

TEST(GhostMethods, BothRoutersFindTheFewestMovesWhateverTheNumberOfWords) {
    Random random(7);
    int detours = 0;
    for (const int horizon : {12, 63, 64, 65, 130}) {
        // A long, narrow house makes ghosts wait and meet at all times.
        const House house = randomHouse({horizon * 3 / 4 + 2, 3}, 4, 8 + horizon / 3, random);
        const Bench bench(house);
        Router router(bench.problem, horizon);
        CrowdRouter crowdRouter(bench.problem, horizon);
        House routed{house.walls};
        Routes routes;
        for (const int ghost : bench.maze.allGhosts()) {
            const Route expected = router.find(ghost, never, {});
            const Route route = crowdRouter.find(ghost, never, {});
            ASSERT_EQ(route.empty(), expected.empty());
            if (route.empty())
                continue;
            ASSERT_EQ(countMoves(route), countMoves(expected));
            EXPECT_THAT(crowdRouter.find(ghost, countMoves(route) - 1, {}), testing::IsEmpty());
            detours += countMoves(route) > bench.distances.alone(ghost);
            router.add(route);
            crowdRouter.add(route);
            routed.ghosts.push_back(house.ghosts[ghost]);
            routes.push_back(route);
        }
        EXPECT_THAT(findFaults(routed, bench.planOf(routes)), testing::IsEmpty());
        EXPECT_TRUE(isTidy(routed, bench.planOf(routes)));
    }
    EXPECT_GT(detours, 20);
}

TEST(GhostMethods, ProversClaimNothingFalseWhenStoppedOrShortOfMemory) {
    int round = 0;
    forKnownHouses([&](Bench& bench, int steps) {
        ++round;
        const auto make = std::array{makeSatProver, makeGroupProver}[round / 2 % 2];
        bench.problem.searchBytes = std::size_t{2'000} << round % 11;
        const Budget budget = test::stoppingAfter(round % 2 == 0 ? round % 13 : 1000);
        if (const auto prover = make(bench.problem); !prover->isSpent(bench.known)) {
            EXPECT_LE(prover->work(bench.known, 3'000'000, budget).bound.steps, steps);
        }
        EXPECT_LE(bottleneckBound(bench.problem, test::stoppingAfter(round % 5)).steps, steps);
    });
}

TEST(GhostMethods, NegotiationKeepsToItsWindow) {
    // The second ghost rests in the upper corridor, so the first one's cheapest route leads round below.
    House house = readHouses("a...A\n.###.\n.###.\n.###.\n.....").front();
    house.ghosts.push_back({{2, 0}, {2, 0}});
    const Bench bench(house);
    constexpr int horizon = 12;
    PriceMap prices(bench.maze, {.perUser = 500, .alone = 1, .shared = 1});
    ASSERT_TRUE(prices.setHorizon(horizon, {}));
    prices.add(1, Route(horizon + 1, bench.maze.starts()[1]));
    const auto lowestRowWithin = [&](Size window) {
        Random random(0);
        const Route route = prices.cheapestRoute(0, {{0, 0}, window}, random);
        EXPECT_EQ(route.back(), bench.maze.goals()[0]);
        return bench.maze.cellOf(std::ranges::max(route)).y;
    };
    EXPECT_EQ(lowestRowWithin(house.size()), 4);
    EXPECT_LT(lowestRowWithin({5, 2}), 2);
}

TEST(GhostMethods, NegotiationReachesTheBoundInAHouseWiderThanItsWindows) {
    Random random(4);
    const House house = randomHouse({90, 6}, 0, 60, random);
    Bench bench(house);
    bench.play(makeBoundChaser(bench.problem, {}), 100);
    EXPECT_EQ(bench.known.draftSteps, bench.known.bound.steps);
}

} // namespace
} // namespace triptych::ghosts
