#pragma once

#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

namespace triptych::ghosts {

/// Steps in a row in which a ghost gets no nearer to its goal, other than by resting on it.
struct Delay {
    int ghost = 0;
    /// It lasts from the position after `from` steps to that after `to`.
    int from = 0;
    int to = 0;
    /// It moves away from its goal, and does not just wait.
    bool isDetour = false;
    /// Those that it would run into if it went straight home at `from`, or stayed there, in ascending order.
    /// None if it has time to spare.
    std::vector<int> makesWayFor;

    friend bool operator==(const Delay&, const Delay&) = default;
};

/// One ghost's delays in a legal plan, in order.
std::vector<Delay> delaysOf(const House& house, const Plan& plan, int ghost);

} // namespace triptych::ghosts
