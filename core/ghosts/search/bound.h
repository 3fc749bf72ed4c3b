#pragma once

#include "core/ghosts/facts.h"
#include "core/ghosts/search/problem.h"

#include <string>
#include <vector>

namespace triptych::ghosts {

/// A proof that no plan costs less than `cost` by the objective, or that there is none if that is `never`.
/// It rests on `ghosts` alone; taking ghosts out of a plan leaves a plan, so it holds for all.
struct Bound {
    int cost = 0;
    std::vector<int> ghosts;
    /// The vertices of which they all must cross one, if that is the proof.
    std::vector<Vertex> bottleneck;
};

/// What the ghosts' own ways give.
Bound boundByDistances(const Problem& problem);

/// In a few words, for Budget::onTurn.
std::string describe(const Bound& bound);
Fact factOf(const Bound& bound, const Problem& problem);

} // namespace triptych::ghosts
