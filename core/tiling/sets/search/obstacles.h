#pragma once

#include "core/tiling/sets/facts.h"
#include "core/tiling/sets/search/problem.h"

namespace triptych::tiling::sets {

/// Which areas up to the board's some choice of the pieces has, whatever the least counts.
std::vector<bool> reachableAreas(const Problem& problem, Meter& meter);

/// What rules a tiling out without a search, the plainest argument first.
std::optional<SetFact> findObstacle(const Problem& problem, Meter& meter);

/// No packing leaves fewer cells, by the same arguments.
int leastGaps(const Problem& problem, Meter& meter);

} // namespace triptych::tiling::sets
