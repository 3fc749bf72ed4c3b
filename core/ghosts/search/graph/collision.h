#pragma once

#include "core/ghosts/search/graph/maze.h"

#include <span>

// The rule that makes the ghosts' moves a legal step, for all searches. The checker states it by itself.
namespace triptych::ghosts {

/// What one ghost does in a step. It waits if both are the same.
struct Move {
    Vertex from = none;
    Vertex to = none;
};

/// Whether two ghosts end on one vertex, or swap.
constexpr bool collide(Move a, Move b) {
    return a.to == b.to || (a.to == b.from && a.from == b.to);
}

/// For building a step ghost by ghost.
constexpr bool collide(Move move, std::span<const Move> others) {
    for (const Move other : others)
        if (collide(move, other))
            return true;
    return false;
}

} // namespace triptych::ghosts
