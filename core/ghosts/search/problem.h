#pragma once

#include "core/ghosts/plan.h"
#include "core/ghosts/search/graph/distances.h"
#include "core/ghosts/search/graph/route.h"
#include "core/ghosts/search/tuning.h"

#include <cstddef>

namespace triptych::ghosts {

/// What all searches of one solve share, and never change. Every ghost can reach its goal when alone.
struct Problem {
    const Maze& maze;
    const GoalDistances& distances;
    /// What one search may reserve. It does not depend on how many run at once, or results would too.
    std::size_t searchBytes = 0;
    Objective objective = Objective::Steps;

    /// By the objective; `never` for no routes.
    int costOf(const Routes& routes) const {
        return routes.empty() ? never : objective == Objective::Sum ? sumOfCosts(routes) : makespanOf(routes);
    }

    /// Crowds mostly have a plan as short as the farthest ghost's way, and the work is to find it. Among
    /// fewer ghosts, the hard houses are those where some block each other, and the work is in the proof.
    bool hasCrowd() const { return maze.ghostCount() > tuning::largestParty; }
};

} // namespace triptych::ghosts
