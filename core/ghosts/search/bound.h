#pragma once

#include "core/ghosts/facts.h"
#include "core/ghosts/search/problem.h"

#include <vector>

namespace triptych::ghosts {

/// A proof that no plan has fewer than `steps` steps, or none at all if that is `never`. It holds for
/// `ghosts` with the house to themselves; taking ghosts out of a plan leaves a plan, so it holds for all.
struct Bound {
    int steps = 0;
    std::vector<int> ghosts;
    /// The vertices of which they all must cross one, if that is the proof.
    std::vector<Vertex> bottleneck;
};

Fact factOf(const Bound& bound, const Problem& problem);

} // namespace triptych::ghosts
