#pragma once

#include "core/tiling/facts.h"
#include "core/tiling/sets/piece_set.h"

// What a solve with a piece set has proved. Areas and numbers leave out the pins.
namespace triptych::tiling::sets {

/// The pins do not fit, or are more than the set has.
struct FaultyPins {
    std::string fault;
};

/// No choice of the pieces has the board's area.
struct AreaMismatch {
    long long least = 0;
    long long most = 0;
    int ofBoard = 0;
};

/// No choice of the pieces has the area of a sealed region.
struct UnfillableRegion {
    Shape cells;
};

/// A kind that must be used fits nowhere.
struct HomelessKind {
    std::string name;
};

/// A sealed region, or the whole board, has a surplus of one chessboard colour that the pieces cannot have.
struct ColourMismatch {
    Shape cells;
    bool isWholeBoard = true;
    int surplus = 0;
    /// The largest that they can have. If that is enough, every piece must be used and no choice of signs
    /// makes their own surpluses add up.
    int reach = 0;
};

/// A complete search found no tiling.
struct Exhausted {};
struct Tiled {};

using SetFact = std::variant<Pending, Limit, FaultyPins, AreaMismatch, UnfillableRegion, HomelessKind,
                             UnreachableCell, ColourMismatch, Exhausted, Tiled, NoOtherTiling>;

/// The sentence, and the cells that it is about.
Reason reasonFor(const SetFact& fact);

} // namespace triptych::tiling::sets
