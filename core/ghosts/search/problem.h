#pragma once

#include "core/ghosts/search/distances.h"

#include <cstddef>

namespace triptych::ghosts {

/// What all searches of one solve share, and never change. Every ghost can reach its goal when alone.
struct Problem {
    const Maze& maze;
    const GoalDistances& distances;
    /// What one search may reserve. It does not depend on how many run at once, or results would too.
    std::size_t searchBytes = 0;
};

} // namespace triptych::ghosts
