#include "core/ghosts/formats.h"
#include "core/ghosts/search/planners/prioritised_planning.h"
#include "core/ghosts/search/provers/bidirectional_search.h"
#include "core/ghosts/search/provers/bottlenecks.h"
#include "core/ghosts/search/provers/deadlocks.h"
#include "core/ghosts/search/provers/few_ghosts.h"
#include "core/ghosts/search/routing/price_map.h"
#include "tests/core/ghosts/bench.h"
#include "tests/support/budgets.h"

namespace triptych::ghosts {
namespace {

/// The hall takes the low vertex numbers, and leaves the answer as it is.
House belowSealedHall(const House& small, int hallCells) {
    const int width = small.size().width;
    const Cell shift{0, hallCells / width + 2};
    House house{Grid<bool>({width, shift.y + small.size().height}, true)};
    for (int index = 0; index < hallCells; ++index)
        house.walls[{index % width, index / width}] = false;
    for (int y = 0; y < small.size().height; ++y)
        for (int x = 0; x < width; ++x)
            house.walls[shift + Cell{x, y}] = small.walls[{x, y}];
    for (const Ghost& ghost : small.ghosts)
        house.ghosts.push_back({ghost.start + shift, ghost.goal + shift});
    return house;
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
        ASSERT_EQ(answer.bound.cost, steps);
        if (steps != never) {
            EXPECT_EQ(makespanOf(answer.routes), steps);
            EXPECT_THAT(findFaults(bench.house, bench.planOf(answer.routes)), testing::IsEmpty());
        }
    });
}

TEST(GhostMethods, TriosAreExactWithEverySizeOfVertexSet) {
    const House small = houseOf("abc...BCA\n####.####");
    for (const int hallCells : {117, 180, 360}) {
        const Maze maze(belowSealedHall(small, hallCells));
        EXPECT_EQ(solveFewGhosts(maze, maze.allGhosts(), {}).bound.cost, exhaustiveSteps(small));
    }
}

TEST(GhostMethods, SatAloneFindsTheOptimum) {
    forKnownHouses([](Bench& bench, int steps) {
        if (steps == never)
            return;
        bench.play(makeSatProver(bench.problem), 1000);
        EXPECT_EQ(bench.known.bound.cost, steps);
        EXPECT_EQ(bench.known.draftCost, steps);
        bench.expectSoundBound();
    });
}

TEST(GhostMethods, GroupSearchAloneFindsTheOptimum) {
    forKnownHouses([](Bench& bench, int steps) {
        if (steps == never || bench.house.ghostCount() < 2)
            return;
        bench.play(makeGroupProver(bench.problem), 1000);
        EXPECT_EQ(bench.known.bound.cost, steps);
        EXPECT_EQ(bench.known.draftCost, steps);
        bench.expectSoundBound();
    });
}

TEST(GhostMethods, PermutationSearchAloneIsExact) {
    const auto expectExact = [](Bench& bench, int steps) {
        bench.play(makePermutationSearch(bench.problem), 1000);
        EXPECT_EQ(bench.known.bound.cost, steps);
        EXPECT_EQ(bench.known.draftCost, steps);
    };
    forKnownHouses([&](Bench& bench, int steps) {
        if (steps != never && bench.maze.vertexCount() <= 32)
            expectExact(bench, steps);
    });
    // From five ghosts on, a row has several words.
    Random random(10);
    int solved = 0;
    for (int round = 0; round < 20; ++round) {
        const House house = tightHouse(8, 5, random);
        if (const auto steps = exhaustiveSteps(house)) {
            Bench bench(house);
            expectExact(bench, *steps);
            ++solved;
        }
    }
    EXPECT_GT(solved, 5);
}

TEST(GhostMethods, BidirectionalSearchIsExactAtEveryDeadlineAndAcrossBlocksOfVertices) {
    Random random(8);
    int refuted = 0;
    for (int round = 0; round < 120; ++round) {
        const House small = tightHouse(random.between(6, 10), random.between(2, 4), random);
        const int steps = exhaustiveSteps(small).value_or(never);
        // Vertex 64 falls among the house's own.
        const House house = belowSealedHall(small, random.between(55, 63));
        const Bench bench(house);
        BidirectionalSearch search(bench.maze, bench.maze.allGhosts(), bench.problem.searchBytes, {});
        for (const int deadline : {std::min(steps, 40) - 1, steps, steps + 5}) {
            if (deadline < 0 || deadline >= never)
                continue;
            SCOPED_TRACE(testing::PrintToString(small) + std::to_string(deadline));
            search.setDeadline(deadline);
            Work effort = 1'000'000'000;
            if (deadline < steps) {
                ASSERT_EQ(search.work(effort, {}), BidirectionalSearch::State::Refuted);
                ++refuted;
                continue;
            }
            ASSERT_EQ(search.work(effort, {}), BidirectionalSearch::State::Found);
            EXPECT_EQ(search.leastSteps(), steps);
            EXPECT_EQ(makespanOf(search.routes()), steps);
            EXPECT_THAT(findFaults(house, bench.planOf(search.routes())), testing::IsEmpty());
        }
    }
    EXPECT_GT(refuted, 80);
}

TEST(GhostMethods, PushAndSwapNearlyAlwaysFindsAPlanWithTwoFreeCells) {
    Random random(9);
    int solvable = 0;
    int sorted = 0;
    for (int round = 0; round < 400; ++round) {
        const int cells = random.between(6, 20);
        const House house = tightHouse(cells, std::max(2, cells - random.between(2, 8)), random);
        Bench bench(house);
        bench.play(makePushAndSwap(bench.problem), 100);
        solvable += !findDeadlock(bench.maze, bench.maze.allGhosts(), {});
        sorted += !bench.known.draft.empty();
    }
    EXPECT_GT(solvable, 150);
    EXPECT_GE(sorted, solvable * 19 / 20);
}

TEST(GhostMethods, BottleneckBoundsAreSound) {
    int raised = 0;
    int tight = 0;
    forKnownHouses([&](Bench& bench, int steps) {
        const Bound bound = bottleneckBound(bench.problem, {});
        raised += bound.cost > bench.known.bound.cost;
        tight += bound.cost > bench.known.bound.cost && bound.cost == steps;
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
        bench.known.bound.cost = steps;
        const Knowledge fresh = bench.known;
        bench.play(makeBoundChaser(bench.problem, sketchPlan(bench.problem, steps, {})), 1);
        chased += bench.known.draftCost == steps;
        bench.known = fresh;
        bench.play(makeLacam(bench.problem), 10'000);
        bench.play(makeSqueezer(bench.problem), 2);
        squeezed += bench.known.draftCost == steps;
    });
    EXPECT_GT(chased, solvable * 3 / 4);
    EXPECT_GT(squeezed, solvable * 2 / 3);
}

TEST(GhostMethods, PrioritisedPlanningFindsLegalPlansWithoutTables) {
    int found = 0;
    forKnownHouses(
        [&](Bench& bench, int /*steps*/) {
            bench.play(makePrioritisedPlanning(bench.problem), 5);
            found += !bench.known.draft.empty();
        },
        false);
    EXPECT_GT(found, 30);
}

TEST(GhostMethods, ProversClaimNothingFalseWhenStoppedOrShortOfMemory) {
    int round = 0;
    forKnownHouses([&](Bench& bench, int steps) {
        ++round;
        const auto make = std::array{makeSatProver, makeGroupProver, makePermutationSearch}[round / 2 % 3];
        bench.problem.searchBytes = std::size_t{2'000} << round % 11;
        const Budget budget = test::stoppingAfter(round % 2 == 0 ? round % 13 : 1000);
        if (const auto prover = make(bench.problem); !prover->isSpent(bench.known)) {
            EXPECT_LE(prover->work(bench.known, tuning::leadOverPermutations + 1, budget).bound.cost, steps);
        }
        EXPECT_LE(bottleneckBound(bench.problem, test::stoppingAfter(round % 5)).cost, steps);
    });
}

TEST(GhostMethods, NegotiationKeepsToItsBox) {
    // The second ghost rests in the upper corridor, so the first one's cheapest route leads round below.
    House house = houseOf("a...A\n.###.\n.###.\n.###.\n.....");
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

TEST(GhostMethods, NegotiationReachesTheBoundInAHouseWiderThanItsBoxes) {
    Random random(4);
    const House house = randomHouse({90, 6}, 0, 60, random);
    Bench bench(house);
    bench.play(makeBoundChaser(bench.problem, {}), 100);
    EXPECT_EQ(bench.known.draftCost, bench.known.bound.cost);
}

} // namespace
} // namespace triptych::ghosts
