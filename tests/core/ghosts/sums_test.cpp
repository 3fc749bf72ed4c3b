#include "core/ghosts/formats.h"
#include "core/ghosts/search/provers/core_guided_search.h"
#include "core/ghosts/solve.h"
#include "tests/core/ghosts/bench.h"
#include "tests/support/budgets.h"

namespace triptych::ghosts {
namespace {

Solution solveForSum(const House& house, const Budget& budget = {}) {
    return solve(house, budget, {Objective::Sum});
}

void expectPlanAsClaimed(const House& house, const Solution& solution) {
    if (!hasSolution(solution.status))
        return;
    ASSERT_THAT(findFaults(house, solution.plan), testing::IsEmpty());
    EXPECT_EQ(solution.status == Status::Optimal, solution.lowerBound == sumOfCosts(solution.plan));
}

TEST(GhostSums, AgreeWithExhaustiveSearch) {
    Random random(12);
    int dearerThanAlone = 0;
    int impossible = 0;
    for (int round = 0; round < 150; ++round) {
        const House house = round % 2 == 0 ? tightHouse(random.between(6, 9), random.between(2, 3), random)
                                           : randomHouse({4, 3}, 15, random.between(2, 4), random);
        SCOPED_TRACE(testing::PrintToString(house));
        const std::optional<int> least = exhaustiveSum(house);
        const Solution solution = solveForSum(house);
        ASSERT_EQ(solution.status, least ? Status::Optimal : Status::Impossible);
        expectPlanAsClaimed(house, solution);
        impossible += !least;
        if (!least)
            continue;
        EXPECT_EQ(solution.lowerBound, least);

        Bench bench(house, true, Objective::Sum);
        for (const auto make : {makeLazyGroups, makeIndependenceDetection}) {
            bench.known = {};
            bench.play(make(bench.problem), 1000);
            EXPECT_EQ(bench.known.bound.cost, least);
            EXPECT_EQ(bench.known.draftCost, least);
        }
        dearerThanAlone += *least > bench.distances.sumAlone();
    }
    EXPECT_GT(dearerThanAlone, 30);
    EXPECT_GT(impossible, 5);
}

/// Three ghosts start on or near one diagonal and head for the far corner, so their ways cross in step.
House crossingHouse(Random& random) {
    constexpr int side = 9;
    const auto mirrored = [flips = random.below(4)](Cell cell) {
        return Cell{flips % 2 == 0 ? cell.x : side - 1 - cell.x, flips / 2 == 0 ? cell.y : side - 1 - cell.y};
    };
    std::vector<Cell> goals{{8, 5}, {8, 6}, {7, 7}, {6, 8}, {5, 8}, {8, 8}};
    random.shuffle(goals);
    House house{Grid<bool>({side, side})};
    for (int ghost = 0; ghost < 3; ++ghost)
        house.ghosts.push_back(
            {mirrored({ghost + int{ghost == 2 && random.percent(30)}, 2 - ghost}), mirrored(goals[ghost])});
    house.walls[mirrored({random.between(3, 5), random.between(3, 5)})] = random.percent(50);
    return house;
}

TEST(GhostSums, AreRightWhereGhostsCrossAnOpenFloorInStep) {
    Random random(16);
    int delayed = 0;
    for (int round = 0; round < 30; ++round) {
        const House house = crossingHouse(random);
        SCOPED_TRACE(testing::PrintToString(house));
        Bench bench(house, true, Objective::Sum);
        bench.play(makeIndependenceDetection(bench.problem), 1000);
        const int delay = bench.known.draftCost - bench.distances.sumAlone();
        delayed += delay > 0;

        CoreGuidedSearch search(bench.problem);
        for (const int ghost : bench.maze.allGhosts()) {
            search.join(ghost);
            search.demand(ghost, delay);
        }
        const Budget budget;
        Meter meter(budget);
        ASSERT_EQ(search.work(never, bench.problem.searchBytes, meter, never),
                  CoreGuidedSearch::State::Satisfied);
        EXPECT_EQ(search.bound(), delay);
    }
    EXPECT_GT(delayed, 10);
}

TEST(GhostSums, BlockadesHoldInBestPlans) {
    Random random(17);
    int found = 0;
    for (int round = 0; round < 150; ++round) {
        const House house = randomHouse({6, 5}, 25, 3, random);
        Bench bench(house, true, Objective::Sum);
        if (bench.isWalledOff() || solve(house).status != Status::Optimal)
            continue;
        bench.play(makeIndependenceDetection(bench.problem), 1000);
        const auto holds = [&](const Lateness& late) {
            return lastMove(bench.known.draft[late.ghost]) - bench.distances.alone(late.ghost) > late.delay;
        };
        const Budget budget;
        Meter meter(budget);
        for (const int ghost : bench.maze.allGhosts()) {
            const Blockade blockade =
                BlockadeFinder(bench.problem).find(ghost, {0, random.below(3), 0}, meter);
            EXPECT_TRUE(blockade.empty() || std::ranges::any_of(blockade, holds))
                << testing::PrintToString(house);
            found += !blockade.empty();
        }
    }
    EXPECT_GT(found, 15);
}

TEST(GhostSums, OfGroupsThatMergeAgreeWithThoseOfOneFormula) {
    Random random(18);
    int delayed = 0;
    for (int round = 0; round < 12; ++round) {
        const House house = randomHouse({8, 7}, 8, 12, random);
        Bench bench(house, true, Objective::Sum);
        if (bench.isWalledOff())
            continue;
        bench.play(makeLazyGroups(bench.problem), 1000);
        const int delay = bench.known.draftCost - bench.distances.sumAlone();
        ASSERT_EQ(bench.known.bound.cost, bench.known.draftCost);
        delayed += delay > 3;

        CoreGuidedSearch whole(bench.problem);
        const Budget budget;
        Meter meter(budget);
        for (const int ghost : bench.maze.allGhosts()) {
            whole.join(ghost);
            whole.demand(ghost, delay);
        }
        whole.work(never, bench.problem.searchBytes, meter, Work{1} << 40);
        EXPECT_EQ(whole.bound(), delay) << testing::PrintToString(house);
    }
    EXPECT_GT(delayed, 3);
}

TEST(GhostSums, OfACrowdAtTwoDoorsAreFarLowerWithGuidance) {
    Random random(19);
    House house = randomHouse({21, 14}, 0, 110, random);
    std::erase_if(house.ghosts, [](const Ghost& ghost) { return ghost.start.x == 10 || ghost.goal.x == 10; });
    for (int y = 0; y < 14; ++y)
        house.walls[{10, y}] = y != 4 && y != 9;
    Bench plain(house, true, Objective::Sum);
    plain.play(makeLacam(plain.problem), 100);
    Bench guided(house, true, Objective::Sum);
    guided.play(makeGuidedLacam(guided.problem), 5);
    EXPECT_LT(guided.known.draftCost, plain.known.draftCost * 9 / 10);
}

TEST(GhostSums, AreProvedWhereThreeGhostsReverseALongCorridor) {
    const House house = houseOf("ABCcba........\n##########.###");
    Bench bench(house, true, Objective::Sum);
    bench.play(makeIndependenceDetection(bench.problem), 3);
    EXPECT_EQ(bench.known.bound.cost, exhaustiveSum(house));
    EXPECT_EQ(bench.known.draftCost, bench.known.bound.cost);
    EXPECT_GT(bench.known.draftCost, bench.distances.sumAlone() + 20);
}

TEST(GhostSums, ImproveAFirstPlanAlsoWithoutTables) {
    Random random(13);
    const House house = randomHouse({16, 16}, 0, 90, random);
    Bench first(house, true, Objective::Sum);
    first.play(makeLacam(first.problem), 100);
    for (const bool keepsTables : {true, false}) {
        Bench bench(house, keepsTables, Objective::Sum);
        bench.known = first.known;
        bench.play(makeLns(bench.problem), 3);
        EXPECT_LT(bench.known.draftCost, first.known.draftCost * 9 / 10);
    }
}

TEST(GhostSums, InAFullRoomAreSoonNoWorseThanThatOfThePlanWithTheFewestSteps) {
    Random random(15);
    for (const Size size : {Size{5, 2}, Size{4, 3}}) {
        const House house = randomHouse(size, 0, size.area(), random);
        std::stop_source stop;
        const Budget untilThen{.stop = stop.get_token(), .onTurn = [&](const TurnReport& turn) {
                                   if (turn.method == "search for the fewest steps")
                                       stop.request_stop();
                               }};
        const Solution soon = solveForSum(house, untilThen);
        ASSERT_TRUE(hasSolution(soon.status));
        expectPlanAsClaimed(house, soon);
        EXPECT_LE(soon.cost(), sumOfCosts(solve(house).plan));
    }
}

TEST(GhostSums, AreTheSameOnAnyNumberOfThreads) {
    Random random(14);
    for (int round = 0; round < 4; ++round) {
        const House house = randomHouse({8, 8}, 8, 14, random);
        EXPECT_EQ(solveForSum(house, {.threads = 3}), solveForSum(house, {.threads = 1}));
    }
}

TEST(GhostSums, TellTheTruthWhenStoppedOrShortOfMemory) {
    const House house = houseOf("abc..BCA\n###.####");
    const int least = exhaustiveSum(house).value_or(never);
    int unfinished = 0;
    for (long long polls = 0; polls < 3000; polls += 1 + polls / 3) {
        Budget budget = test::stoppingAfter(polls);
        budget.memoryBytes = polls % 2 == 0 ? budget.memoryBytes : 200'000;
        const Solution stopped = solveForSum(house, budget);
        expectPlanAsClaimed(house, stopped);
        EXPECT_LE(stopped.lowerBound, least);
        EXPECT_NE(stopped.status, Status::Impossible);
        unfinished += !isProved(stopped.status);
    }
    EXPECT_GT(unfinished, 10);
}

} // namespace
} // namespace triptych::ghosts
