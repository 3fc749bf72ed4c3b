#pragma once

#include "core/ghosts/search/bound.h"

namespace triptych::ghosts {

/// The best order for ghosts that all must cross one of the vertices of `cut`.
Bottleneck bottleneckAt(const Maze& maze, const std::vector<Vertex>& cut, const std::vector<int>& ghosts);

/// The best bound that is found from a narrow cut which many ghosts must cross.
Bound bottleneckBound(const Problem& problem, const Budget& budget);

} // namespace triptych::ghosts
