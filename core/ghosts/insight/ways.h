#pragma once

#include "core/ghosts/facts.h"
#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

// Ways through a house that heed its walls and no other ghost.
namespace triptych::ghosts {

/// The house with only these ghosts, in this order.
House withOnly(const House& house, const std::vector<int>& ghosts);

/// The steps from one cell to all that can be walked to.
class DistanceMap {
public:
    static constexpr int unreachable = -1;

    DistanceMap(const House& house, Cell centre);

    /// Of any cell, inside the house or not.
    int operator[](Cell cell) const { return steps_.contains(cell) ? steps_[cell] : unreachable; }
    /// A shortest way to the centre, with both its ends; empty if there is none.
    Path wayFrom(Cell cell) const;

private:
    Grid<int> steps_;
};

/// The ghosts of a queue, in ascending order, each setting out just in time for its turn and taking its
/// shortest way. The last is home after `queue.steps`. They may collide anywhere but on the bottleneck.
Plan walkOf(const House& house, const Bottleneck& queue);

} // namespace triptych::ghosts
