#pragma once

#include "core/ghosts/solve.h"

namespace triptych::ghosts {

/// As solve(), for a caller that wants only the number of steps: the plan is legal, but may wander.
Solution solveUntidily(const House& house, const Budget& budget);

} // namespace triptych::ghosts
