#pragma once

#include "core/ghosts/search/bound.h"
#include "core/ghosts/search/problem.h"

namespace triptych::ghosts {

/// The best order for ghosts that all must cross `vertex`. Needs distance tables.
Bottleneck bottleneckAt(const Problem& problem, Vertex vertex, const std::vector<int>& ghosts);

/// The best bound from a vertex that several ghosts cannot avoid, and so must cross one at a time. Needs
/// distance tables.
Bound bottleneckBound(const Problem& problem, const Budget& budget);

} // namespace triptych::ghosts
