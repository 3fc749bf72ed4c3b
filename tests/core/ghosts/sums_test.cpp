#include "core/ghosts/formats.h"
#include "core/ghosts/solve.h"
#include "tests/core/ghosts/bench.h"
#include "tests/support/budgets.h"

namespace triptych::ghosts {
namespace {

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
        const Solution solution = solveForLeastSum(house);
        ASSERT_EQ(solution.status, least ? Status::Optimal : Status::Impossible);
        expectPlanAsClaimed(house, solution);
        impossible += !least;
        if (!least)
            continue;
        EXPECT_EQ(solution.lowerBound, least);

        Bench bench(house, true, Objective::Sum);
        for (const auto make : {makeSumProver, makeSumMerger}) {
            bench.known = {};
            bench.play(make(bench.problem), 1000);
            EXPECT_EQ(bench.known.bound.steps, least);
            EXPECT_EQ(bench.known.draftSteps, least);
        }
        dearerThanAlone += *least > bench.distances.sumAlone();
    }
    EXPECT_GT(dearerThanAlone, 30);
    EXPECT_GT(impossible, 5);
}

TEST(GhostSums, AreProvedWhereThreeGhostsReverseALongCorridor) {
    const House house = readHouses("ABCcba........\n##########.###").front();
    Bench bench(house, true, Objective::Sum);
    bench.play(makeSumMerger(bench.problem), 3);
    EXPECT_EQ(bench.known.bound.steps, exhaustiveSum(house));
    EXPECT_EQ(bench.known.draftSteps, bench.known.bound.steps);
    EXPECT_GT(bench.known.draftSteps, bench.distances.sumAlone() + 20);
}

TEST(GhostSums, ImproveAFirstPlanAlsoWithoutTables) {
    Random random(13);
    const House house = randomHouse({16, 16}, 0, 90, random);
    Bench first(house, true, Objective::Sum);
    first.play(makeLacam(first.problem), 100);
    for (const bool keepsTables : {true, false}) {
        Bench bench(house, keepsTables, Objective::Sum);
        bench.known = first.known;
        bench.play(makeSumImprover(bench.problem), 3);
        EXPECT_LT(bench.known.draftSteps, first.known.draftSteps * 9 / 10);
    }
}

TEST(GhostSums, AreTheSameOnAnyNumberOfThreads) {
    Random random(14);
    for (int round = 0; round < 4; ++round) {
        const House house = randomHouse({8, 8}, 8, 14, random);
        EXPECT_EQ(solveForLeastSum(house, {.threads = 3}), solveForLeastSum(house, {.threads = 1}));
    }
}

TEST(GhostSums, TellTheTruthWhenStoppedOrShortOfMemory) {
    const House house = readHouses("abc..BCA\n###.####").front();
    const int least = exhaustiveSum(house).value_or(never);
    int unfinished = 0;
    for (long long polls = 0; polls < 3000; polls += 1 + polls / 3) {
        Budget budget = test::stoppingAfter(polls);
        budget.memoryBytes = polls % 2 == 0 ? budget.memoryBytes : 200'000;
        const Solution stopped = solveForLeastSum(house, budget);
        expectPlanAsClaimed(house, stopped);
        EXPECT_LE(stopped.lowerBound, least);
        EXPECT_NE(stopped.status, Status::Impossible);
        unfinished += !isProved(stopped.status);
    }
    EXPECT_GT(unfinished, 10);
}

} // namespace
} // namespace triptych::ghosts
