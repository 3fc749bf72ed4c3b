#pragma once

#include "core/ghosts/plan.h"
#include "core/ghosts/search/distances.h"
#include "core/ghosts/search/route.h"

#include <cstddef>

namespace triptych::ghosts {

/// The most ghosts that the provers can be expected to reason about together.
inline constexpr int largestParty = 40;

/// What all searches of one solve share, and never change. Every ghost can reach its goal when alone.
struct Problem {
    const Maze& maze;
    const GoalDistances& distances;
    /// What one search may reserve. It does not depend on how many run at once, or results would too.
    std::size_t searchBytes = 0;
    Objective objective = Objective::Steps;

    /// What bounds and drafts are measured in: the steps of the last ghost, or of all ghosts added up.
    int stepsOf(const Routes& routes) const {
        return routes.empty() ? never : objective == Objective::Sum ? sumOfCosts(routes) : makespanOf(routes);
    }

    /// Crowds mostly have a plan as short as the farthest ghost's way, and the work is to find it. Among
    /// fewer ghosts, the hard houses are those where some block each other, and the work is in the proof.
    bool hasCrowd() const { return maze.ghostCount() > largestParty; }
};

} // namespace triptych::ghosts
