#include "core/ghosts/checker.h"
#include "core/ghosts/claim_marking.h"
#include "core/ghosts/saved_houses.h"
#include "tests/core/ghosts/oracle.h"
#include "tests/support/refusal.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::ghosts {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Places = std::vector<Cell>;

bool isMistakenStep(const House& house, const Places& from, const Places& to, Mistake mistake) {
    int moved = 0;
    for (std::size_t a = 0; a < from.size(); ++a) {
        if (from[a] == to[a])
            continue;
        ++moved;
        for (std::size_t b = 0; b < from.size(); ++b)
            if (a != b && to[a] == from[b] &&
                (mistake == Mistake::NoFollowing || (to[b] == from[a] && !isLenient(mistake))))
                return false;
        if (mistake == Mistake::Frozen && from[a] == house.ghosts[a].goal)
            return false;
    }
    return (mistake == Mistake::Alone || std::set(to.begin(), to.end()).size() == to.size()) &&
           (mistake != Mistake::NoWaiting || moved == house.ghostCount()) &&
           (mistake != Mistake::OneAtATime || moved == 1);
}

std::optional<int> breadthFirstSteps(const House& house, Mistake mistake) {
    Places starts;
    Places goals;
    for (const auto& [start, goal] : house.ghosts) {
        starts.push_back(start);
        goals.push_back(goal);
    }
    std::map<Places, int> steps{{starts, 0}};
    std::vector<Places> queue{starts};
    for (std::size_t next = 0; next < queue.size() && !steps.contains(goals); ++next) {
        const Places from = queue[next];
        std::vector<Places> all{from};
        for (std::size_t ghost = 0; ghost < from.size(); ++ghost)
            for (Places to : std::vector(all)) {
                for (const Cell side : sides) {
                    to[ghost] = from[ghost] + side;
                    if (house.isCorridor(to[ghost]))
                        all.push_back(to);
                }
            }
        for (const Places& to : all)
            if (isMistakenStep(house, from, to, mistake) && steps.emplace(to, steps[from] + 1).second)
                queue.push_back(to);
    }
    return steps.contains(goals) ? std::optional(steps[goals]) : std::nullopt;
}

TEST(Mistakes, AgreeWithABreadthFirstSearchThatMakesThem) {
    Random random(1);
    std::set<Mistake> caught;
    for (int round = 0; round < 40; ++round) {
        const House house = round % 2 == 0 ? tightHouse(8, 3, random) : randomHouse({4, 3}, 30, 2, random);
        const auto right = exhaustiveSteps(house);
        for (const Mistake mistake : allMistakes) {
            SCOPED_TRACE(testing::PrintToString(house) + std::string(nameOf(mistake)));
            const auto expected = breadthFirstSteps(house, mistake);
            const auto [status, plan] = solveWithMistake(house, mistake);
            EXPECT_EQ(hasSolution(status) ? std::optional(plan.steps()) : std::nullopt, expected);
            EXPECT_EQ(catches(house, right, mistake), expected != right);
            EXPECT_THAT(explainClaim(house, {expected}, std::array{mistake}), testing::SizeIs(1));
            if (expected == right)
                continue;
            caught.insert(mistake);
            EXPECT_TRUE(isLenient(mistake) ? !findFaults(house, plan).empty()
                                           : firstShunnedStep(solve(house).plan, mistake).has_value());
        }
    }
    EXPECT_EQ(caught.size(), allMistakes.size());
}

TEST(Mistakes, AGeneratedHouseCatchesThemAll) {
    const House house = generateHouse({.size = {7, 7}, .seed = 1, .catchesMistakes = true}).value();
    EXPECT_THAT(brokenConditions(house), testing::IsEmpty());
    for (const Mistake mistake : allMistakes)
        EXPECT_NE(breadthFirstSteps(house, mistake), exhaustiveSteps(house)) << nameOf(mistake);
}

TEST(Claims, AreReadAsProgramsPrintThem) {
    const Claim missing{.isMissing = true};
    for (const char* text : {"7\n-1\n", "Case #1: 7\r\nCase #2: IMPOSSIBLE",
                             "```\n7 steps\nReason: a alone needs 7.\nno solution\n```", "7, -1",
                             "House 0: 7\nvisited 120 states\nHouse 1: -1\n"}) {
        EXPECT_GT(confidenceInClaims(text), Confidence::None) << text;
        EXPECT_THAT(readClaims(text, 3).value, ElementsAre(Claim{7}, Claim{}, missing)) << text;
    }
    EXPECT_THAT(readClaims("Case 1: 4\nCase 3: 5", 3).value, ElementsAre(Claim{4}, missing, Claim{5}));
    EXPECT_THAT(readClaims("debug 3\n4", 1).doubts,
                ElementsAre(testing::Field(&Doubt::taken, HasSubstr("'debug 3'"))));
    EXPECT_THAT(test::refusalOf([] { readClaims("1\n2\n", 1); }),
                testing::StartsWith("2:1: this answer has no house"));
    EXPECT_THAT(test::refusalOf([] { readClaims("1\n2..4\n", 2); }),
                testing::StartsWith("2:1: expected a number"));
    EXPECT_LT(confidenceInClaims("0110\n1001\n"), Confidence::Likely);
}

TEST(Claims, AreWrongOnlyWithAProof) {
    const Solution bounded{.status = Status::Feasible, .lowerBound = 3, .plan = {{Path(6)}}};
    const auto markOf = [&](Claim claim) { return ClaimMarking(claim, bounded).mark(); };
    EXPECT_THAT((std::array{markOf({2}), markOf({3}), markOf({5}), markOf({6}), markOf({})}),
                ElementsAre(Mark::Wrong, Mark::Unknown, Mark::Unknown, Mark::Wrong, Mark::Wrong));
    EXPECT_EQ(ClaimMarking({}, {}).mark(), Mark::Unknown);
}

TEST(Claims, AreSavedWithTheirHouses) {
    const SharedHouse house(houseOf("a.A"));
    const SavedHouses saved{{{.house = house, .claim = Claim{3}},
                             {.house = house, .claim = Claim{}},
                             {.house = house, .claim = Claim{.isMissing = true}}},
                            {.catchesMistakes = true}};
    EXPECT_EQ(readSavedHouses(writeSavedHouses(saved)), saved);
}

} // namespace
} // namespace triptych::ghosts
