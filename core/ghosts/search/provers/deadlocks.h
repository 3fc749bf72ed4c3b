#pragma once

#include "core/ghosts/facts.h"
#include "core/ghosts/search/graph/maze.h"

namespace triptych::ghosts {

/// Decides from the shape of the house whether these ghosts, none of them walled off, have any plan. If not,
/// it says why, for as few of them as it can. It may find nothing once the budget has expired.
std::optional<Deadlock> findDeadlock(const Maze& maze, const std::vector<int>& ghosts, const Budget& budget);

} // namespace triptych::ghosts
