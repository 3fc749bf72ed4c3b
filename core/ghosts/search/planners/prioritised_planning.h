#pragma once

#include "core/ghosts/search/graph/route.h"
#include "core/ghosts/search/problem.h"

namespace triptych::ghosts {

/// Routes the ghosts one after another, farthest first, each around those before it and by `horizon`. Ghosts
/// that find no such route get an empty one; if all find one, it is a plan.
Routes sketchPlan(const Problem& problem, int horizon, const Budget& budget);

} // namespace triptych::ghosts
