#pragma once

#include "core/tiling/sets/facts.h"
#include "core/tiling/sets/search/problem.h"

namespace triptych::tiling::sets {

/// Which areas up to the board's some choice of the pieces has, whatever the least counts.
std::vector<bool> reachableAreas(const Problem& problem, Meter& meter);

/// Which of them a choice within both counts has.
std::vector<bool> tilingAreas(const Problem& problem, Meter& meter);

/// No pieces on so many cells have a larger surplus of one chessboard colour.
int colourReach(const Problem& problem, int area);

/// All the places that rule a tiling out by themselves.
struct Troubles {
    /// Sealed, and with an area or a surplus that no pieces have.
    std::vector<Shape> regions;
    /// Cells that no piece can cover.
    Shape unreachable;
};

Troubles troublesOf(const Problem& problem, Meter& meter);

/// What rules a tiling out without a search, the plainest argument first.
std::optional<SetFact> findObstacle(const Problem& problem, Meter& meter);

/// No packing leaves fewer cells, by the same arguments.
int leastGaps(const Problem& problem, Meter& meter);

} // namespace triptych::tiling::sets
