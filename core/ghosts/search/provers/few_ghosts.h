#pragma once

#include "core/common/budget.h"
#include "core/ghosts/search/bound.h"
#include "core/ghosts/search/graph/route.h"

namespace triptych::ghosts {

struct GroupAnswer {
    /// The group's exact steps. It says nothing if the budget has expired.
    Bound bound;
    /// A shortest plan in the group's order, if there is any.
    Routes routes;
};

/// Whether solveFewGhosts() can take so many ghosts in this maze within `bytes`.
bool areFewGhosts(const Maze& maze, int count, std::size_t bytes);

/// Solves the house for two or three ghosts alone. It is quickest when the first two hinder each other most.
GroupAnswer solveFewGhosts(const Maze& maze, const std::vector<int>& group, const Budget& budget);

} // namespace triptych::ghosts
