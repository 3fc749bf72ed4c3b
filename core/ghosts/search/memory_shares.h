#pragma once

#include "core/ghosts/house.h"

#include <cstddef>

namespace triptych::ghosts {

/// How a solve's memory is divided. It is settled beforehand, so that no search depends on another's timing.
struct MemoryShares {
    /// The house must have ghosts.
    MemoryShares(const House& house, std::size_t bytes);

    /// Whether there is room even for the maze.
    bool suffices = false;
    /// Whether each ghost gets a table of distances to its goal.
    bool keepsTables = false;
    /// For each search.
    std::size_t searchBytes = 0;
    /// The longest plan that can be held, tidied and checked.
    int mostSteps = 0;
};

} // namespace triptych::ghosts
