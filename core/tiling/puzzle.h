#pragma once

#include "core/tiling/piece_set.h"

namespace triptych::tiling {

enum class Objective {
    /// The tiling with the largest fewest, then the smallest most, then the least sum of squared counts. Only
    /// the seven tetrominoes in any number are balanced; with other pieces this is AnyTiling.
    MostEven,
    AnyTiling,
    /// The pieces within their counts, with any cells left empty.
    Fit,
};

struct Puzzle {
    Board board;
    PieceSet set;
    /// Pieces that every answer must hold. They count like any other. Where the kinds are balanced, a pin may
    /// be of one that is not in play.
    Pieces pins;
    Objective objective = Objective::MostEven;

    /// Whether its tilings differ in evenness.
    bool isBalanced() const {
        return objective == Objective::MostEven && set.isTheSeven() && set.isUnlimited();
    }
    bool isFitting() const { return objective == Objective::Fit; }
    /// The cells that the pins leave.
    Board openBoard() const { return board.without(pins); }
    Puzzle withPins(const Pieces& more) const { return {board, set, joined(pins, more), objective}; }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace triptych::tiling
