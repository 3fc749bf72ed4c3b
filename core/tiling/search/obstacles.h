#pragma once

#include "core/tiling/facts.h"
#include "core/tiling/search/problem.h"

namespace triptych::tiling {

// Necessary conditions that hold for any pieces: subset sums of their areas, and the chessboard colouring.

/// Which areas up to the board's some choice of the pieces has, whatever the least counts.
std::vector<bool> reachableAreas(const Problem& problem, Meter& meter);

/// Which of them a choice within both counts has.
std::vector<bool> tilingAreas(const Problem& problem, Meter& meter);

/// No pieces on so many cells have a larger surplus of one chessboard colour.
int colourReach(const Problem& problem, int area);

/// All the places that rule a tiling out by themselves.
struct Troubles {
    /// Sealed, and with an area or a surplus that no pieces have.
    std::vector<Cells> regions;
    /// Cells that no piece can cover.
    Cells unreachable;
};

Troubles troublesOf(const Problem& problem, Meter& meter);

/// What rules a tiling out without a search, the plainest argument first.
std::optional<Fact> findObstacle(const Problem& problem, Meter& meter);

/// No packing leaves fewer cells, by the same arguments.
int leastGaps(const Problem& problem, Meter& meter);

} // namespace triptych::tiling
