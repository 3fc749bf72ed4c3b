#include "core/ghosts/checker.h"
#include "core/ghosts/facts.h"
#include "core/ghosts/formats.h"
#include "core/ghosts/report.h"
#include "core/ghosts/solve.h"
#include "core/ghosts/statistics.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/budgets.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;

void expectGoodPlan(const House& house, const Solution& solution) {
    if (!hasSolution(solution.status)) {
        EXPECT_THAT(solution.plan.paths, testing::IsEmpty());
        return;
    }
    ASSERT_THAT(findFaults(house, solution.plan), testing::IsEmpty());
    EXPECT_TRUE(isTidy(house, solution.plan));
    EXPECT_EQ(solution.status == Status::Optimal, solution.lowerBound == solution.plan.steps());
}

std::vector<House> storedHouses(const std::string& name) {
    return readHouses(test::contentsOf(test::dataPath("ghosts/" + name + ".in")));
}

std::string reasonOf(const char* map) {
    return solve(houseOf(map)).reason.sentence;
}

TEST(GhostSolve, AgreesWithExhaustiveSearch) {
    for (const auto& [house, steps] : knownHouses()) {
        SCOPED_TRACE(testing::PrintToString(house));
        const Solution solution = solve(house, {.threads = 2});
        EXPECT_EQ(writeAnswer(solution), (steps ? std::to_string(*steps) : "impossible") + '\n');
        expectGoodPlan(house, solution);
        if (steps != 0) {
            EXPECT_EQ(exhaustiveSteps(withGhosts(house, solution.reason.ghosts)), steps);
        }
    }
}

TEST(GhostSolve, GivesTheStoredAnswers) {
    for (const std::string name : {"small", "tight"}) {
        std::string answers;
        for (const House& house : storedHouses(name))
            answers += writeAnswer(solve(house));
        EXPECT_EQ(answers, test::contentsOf(test::dataPath("ghosts/" + name + ".out")));
    }
}

TEST(GhostSolve, SaysWhy) {
    EXPECT_EQ(reasonOf("a.A\nb.B\n..."), "a alone needs 2 steps.");
    EXPECT_EQ(reasonOf("ab.AB\n##.##"), "a alone needs 3 steps.");
    EXPECT_EQ(reasonOf("aB.Ab\n##.##"), "a and b need 5 steps to pass each other.");
    EXPECT_EQ(reasonOf("a.A\n###\nb#B"), "b is walled off from its goal.");
    EXPECT_EQ(reasonOf("aB.Ab"), "a and b cannot get past each other to their goals.");
    EXPECT_EQ(reasonOf("#.#"), "The house has no ghosts.");
}

TEST(GhostSolve, TurnsAFullCycleInOneStep) {
    const House house{Grid<bool>({2, 2}),
                      {{{0, 0}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {0, 1}}, {{0, 1}, {0, 0}}}};
    EXPECT_EQ(writeAnswer(solve(house)), "1\n");
}

TEST(GhostSolve, ProvesTwoGhostsInABigHouse) {
    // A hall that they never need makes the house big.
    std::string map = "aB" + std::string(70, '.') + "Ab\n" + std::string(73, '#') + ".\n";
    const std::optional<int> steps =
        exhaustiveSteps(readHouses(map + std::string(72, '#') + "..\n" + std::string(73, '#') + '.').front());
    for (int row = 0; row < 70; ++row)
        map += std::string(74, '.') + '\n';
    const House house = houseOf(map);
    const Solution solution = solve(house);
    EXPECT_EQ(solution.status, Status::Optimal);
    EXPECT_EQ(solution.lowerBound, steps);
    EXPECT_GT(solution.lowerBound, 73);
    EXPECT_THAT(findFaults(house, solution.plan), testing::IsEmpty());
}

TEST(GhostSolve, FindsAPlanForEightGhostsThatReverseTheirOrderPastOneNiche) {
    const House house = houseOf("abcdefgh.HGFEDCBA\n########.########");
    std::stop_source stop;
    const Solution solution =
        solve(house, {.stop = stop.get_token()}, {.onProgress = [&](const Progress& progress) {
                  if (progress.cost)
                      stop.request_stop();
              }});
    EXPECT_TRUE(hasSolution(solution.status));
    expectGoodPlan(house, solution);
}

TEST(GhostSolve, NeedsNoStepWhenAllAreHome) {
    const Solution solution = solve({Grid<bool>({1, 1}), {{{0, 0}, {0, 0}}}});
    EXPECT_EQ(solution.status, Status::Optimal);
    EXPECT_THAT(solution.plan.paths, ElementsAre(Path{{0, 0}}));
}

TEST(GhostSolve, RefusesAMalformedHouse) {
    EXPECT_THROW(solve({Grid<bool>({2, 1}, true), {{{0, 0}, {1, 0}}}}), std::invalid_argument);
    EXPECT_THROW(solve({Grid<bool>({3, 1}), {{{0, 0}, {1, 0}}, {{2, 0}, {1, 0}}}}), std::invalid_argument);
    EXPECT_THROW(solve({}), std::invalid_argument);
}

TEST(GhostSolve, IsTheSameOnAnyNumberOfThreads) {
    Random random(5);
    std::vector<House> houses = storedHouses("tight");
    houses.resize(10);
    for (int round = 0; round < 4; ++round)
        houses.push_back(randomHouse({8, 8}, 8, 34, random));
    for (const House& house : houses) {
        const Solution alone = solve(house, {.threads = 1});
        EXPECT_EQ(solve(house, {.threads = 2}), alone);
        EXPECT_EQ(solve(house, {.threads = 5}), alone);
    }
}

TEST(GhostSolve, TellsTheTruthWhenStoppedAtAnyPoll) {
    const std::vector<House> tight = storedHouses("tight");
    int unfinished = 0;
    for (const House& house : {tight[0], tight[5], tight[8], houseOf("abc...BCA\n####.####")}) {
        const Solution full = solve(house);
        for (long long polls = 0;; polls += 1 + polls / 3) {
            const Solution stopped = solve(house, test::stoppingAfter(polls));
            expectGoodPlan(house, stopped);
            if (isProved(stopped.status)) {
                EXPECT_EQ(writeAnswer(stopped), writeAnswer(full));
                break;
            }
            ++unfinished;
            if (full.status == Status::Optimal) {
                EXPECT_LE(stopped.lowerBound, full.lowerBound);
            }
        }
    }
    EXPECT_GT(unfinished, 30);
}

TEST(GhostSolve, KeepsThePlanItAnnouncedWhenStopped) {
    const House house = storedHouses("tight")[28];
    std::stop_source stop;
    std::optional<int> announced;
    const Solution solution =
        solve(house, {.stop = stop.get_token()}, {.onProgress = [&](const Progress& progress) {
                  announced = progress.cost;
                  if (announced)
                      stop.request_stop();
              }});
    ASSERT_TRUE(hasSolution(solution.status));
    EXPECT_EQ(solution.plan.steps(), announced);
    expectGoodPlan(house, solution);
}

TEST(GhostSolve, HandsOutACrowdsLongPlanUntidiedAndSaysSo) {
    Random random(7);
    const House house = randomHouse({300, 4}, 0, 100, random);
    std::stop_source stop;
    const Solution first = solve(house, {.stop = stop.get_token()}, {.onPlan = [&](const Solution& shown) {
                                     EXPECT_TRUE(shown.isUntidied);
                                     stop.request_stop();
                                 }});
    ASSERT_TRUE(hasSolution(first.status));
    EXPECT_THAT(findFaults(house, first.plan), testing::IsEmpty());
    EXPECT_THAT(writeJson(first), testing::HasSubstr(R"("tidy":false)"));

    const Solution last = solve(house);
    EXPECT_EQ(last.status, Status::Optimal);
    EXPECT_FALSE(last.isUntidied);
}

TEST(GhostSolve, ReportsBoundsThatOnlyClose) {
    Progress last;
    const Solution solution =
        solve(storedHouses("tight")[28], {}, {.onProgress = [&](const Progress& progress) {
                  EXPECT_GE(progress.lowerBound, last.lowerBound);
                  EXPECT_LE(progress.cost.value_or(1000), last.cost.value_or(1000));
                  last = progress;
              }});
    EXPECT_EQ(last.lowerBound, solution.lowerBound);
    EXPECT_EQ(last.cost, solution.plan.steps());
    EXPECT_EQ(last.reason, solution.reason);
}

TEST(GhostSolve, ReportsEverShorterDrafts) {
    std::vector<int> drafts;
    const Solution outcome =
        solve(storedHouses("tight")[13], {}, {.onDraft = [&](int steps) { drafts.push_back(steps); }});
    ASSERT_GT(drafts.size(), 1U);
    EXPECT_EQ(std::ranges::adjacent_find(drafts, std::less_equal()), drafts.end());
    EXPECT_EQ(drafts.back(), outcome.plan.steps());
}

TEST(GhostSolve, StartsFromAKnownPlanIfItIsLegal) {
    const House house = storedHouses("tight")[13];
    const Plan best = solve(house).plan;
    Plan broken = best;
    broken.paths[0][1] = {-1, -1};
    std::vector<int> drafts;
    const Solution again =
        solve(house, {},
              {.onDraft = [&](int steps) { drafts.push_back(steps); }, .knownPlans = {broken, {}, best}});
    EXPECT_THAT(drafts, ElementsAre(best.steps()));
    EXPECT_EQ(again.status, Status::Optimal);
    EXPECT_EQ(again.plan, best);
}

TEST(GhostSolve, ReportsWhatEachMethodFound) {
    std::vector<std::string> turns;
    const Budget budget{.threads = 1, .onTurn = [&](const TurnReport& turn) {
                            turns.push_back(std::string(turn.method) + ": " + std::string(turn.finding));
                        }};
    solve(houseOf("aB.Ab\n##.##"), budget);
    EXPECT_THAT(turns,
                ElementsAre("distances: lower bound 3", "prioritised planning: ",
                            "search for two or three: lower bound 5, plan of 5", "tidying: tidy plan of 5"));
    solve(storedHouses("tight")[13], budget);
    EXPECT_THAT(turns, testing::Contains(testing::StartsWith("LaCAM: plan of ")));
}

TEST(GhostSolve, MakesDoWithLittleMemoryOrStops) {
    Random random(6);
    const House house = randomHouse({60, 60}, 0, 60, random);
    const Solution withoutTables = solve(house, {.memoryBytes = 1 << 20});
    EXPECT_EQ(withoutTables.status, Status::Optimal);
    EXPECT_THAT(findFaults(house, withoutTables.plan), testing::IsEmpty());
    EXPECT_EQ(writeAnswer(solve(house, {.memoryBytes = 200'000})),
              std::to_string(withoutTables.lowerBound) + "..\n");
    EXPECT_EQ(writeAnswer(solve(house, {.memoryBytes = 1000})), "0..\n");
}

TEST(GhostStatistics, CountsDistanceMovesAndArrival) {
    EXPECT_THAT(distancesAlone(houseOf("a#A#b\n...##\n####B")), ElementsAre(4, std::nullopt));
    const Path path{{0, 0}, {0, 0}, {1, 0}, {1, 0}, {2, 0}, {2, 0}};
    EXPECT_EQ(movesOf(path), 2);
    EXPECT_EQ(arrivalOf(path), 4);
    EXPECT_EQ(arrivalOf({{3, 3}, {3, 3}}), 0);
}

} // namespace
} // namespace triptych::ghosts
