#pragma once

#include "core/ghosts/house.h"

namespace triptych::ghosts {

/// The fewest walls to open so that each of these few ghosts can walk to its goal. The work grows ninefold
/// with each ghost.
int wallsToConnect(const House& house, const std::vector<int>& ghosts);

} // namespace triptych::ghosts
