#pragma once

#include "core/ghosts/search/maze.h"
#include "core/ghosts/solve.h"

#include <vector>

namespace triptych::ghosts {

/// A proof that no plan has fewer than `steps` steps, or none at all if that is `never`. It holds for
/// `ghosts` with the house to themselves; taking ghosts out of a plan leaves a plan, so it holds for all.
struct Bound {
    int steps = 0;
    std::vector<int> ghosts;
    /// The vertex that they all must cross, if that is the proof.
    Vertex bottleneck = none;
};

inline constexpr const char* nothingProved = "Nothing is proved yet.";

Reason reasonFor(const Bound& bound, const Maze& maze);

} // namespace triptych::ghosts
