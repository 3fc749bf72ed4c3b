#pragma once

#include "core/ghosts/checker.h"
#include "core/ghosts/search/method.h"
#include "tests/core/ghosts/oracle.h"

#include <gmock/gmock.h>

namespace triptych::ghosts {

/// A house made ready for one method at a time.
struct Bench {
    explicit Bench(const House& subject, bool keepsTables = true, Objective objective = Objective::Steps)
        : house(subject), maze(subject), distances(maze, keepsTables, {}),
          problem{maze, distances, std::size_t{100} << 20, objective} {
        known.suspects.ghosts = distances.farthestFirst();
        const int farthest = known.suspects.ghosts.front();
        known.bound = {distances.alone(farthest), {farthest}};
    }

    bool isWalledOff() const { return known.bound.cost == never; }

    Plan planOf(const Routes& routes) const {
        Plan plan{std::vector<Path>(routes.size())};
        for (int time = 0, steps = makespanOf(routes); time <= steps; ++time)
            for (std::size_t ghost = 0; ghost < routes.size(); ++ghost)
                plan.paths[ghost].push_back(maze.cellOf(vertexAt(routes[ghost], time)));
        return plan;
    }

    /// Plays rounds with one method alone, and expects every plan it finds to be legal.
    void play(const std::unique_ptr<Method>& method, int rounds) {
        while (rounds-- > 0 && known.bound.cost < known.draftCost && !method->isSpent(known) &&
               method->canHelp(known)) {
            const Finding finding = method->work(known, 10'000'000, {});
            if (finding.bound.cost > known.bound.cost)
                known.bound = finding.bound;
            if (finding.routes.empty())
                continue;
            EXPECT_THAT(findFaults(house, planOf(finding.routes)), testing::IsEmpty());
            known.draft = finding.routes;
            known.draftCost = known.planCost = problem.costOf(finding.routes);
        }
    }

    /// The bound must hold for the ghosts that it names, without the others.
    void expectSoundBound() const {
        EXPECT_LE(known.bound.cost, exhaustiveSteps(withGhosts(house, known.bound.ghosts)).value_or(never));
    }

    const House& house;
    Maze maze;
    GoalDistances distances;
    Problem problem;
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

} // namespace triptych::ghosts
