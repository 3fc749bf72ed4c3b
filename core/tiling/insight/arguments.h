#pragma once

#include "core/common/budget.h"
#include "core/tiling/facts.h"
#include "core/tiling/puzzle.h"

// Arguments that people can follow on the board, whether or not a solve needed them. The pins must fit.
namespace triptych::tiling {

/// A part of the board that holes and pins cut off.
struct SealedRegion {
    Cells cells;
    /// On a chessboard whose top left cell is black.
    int black = 0;
    int white = 0;

    /// Whether some of the pieces add up to its area.
    bool isFillable = false;
};

/// Smallest first.
std::vector<SealedRegion> sealedRegionsOf(const Puzzle& puzzle);

/// The only way to cover a cell, given the pieces forced before it.
struct ForcedPiece {
    Cell cell;
    Piece piece;
    /// How many other pieces fit there, but leave a neighbouring cell that none can cover.
    int stranding = 0;
};

struct ForcedChain {
    std::vector<ForcedPiece> steps;
    /// What is wrong once they all lie: an UnreachableCell, a StrandedCell or an UnfillableRegion. Then no
    /// step is needless.
    std::optional<Fact> contradiction;
};

/// For the seven. Lays forced pieces until there are no more, a contradiction shows, or a few hundred lie.
ForcedChain forcedPieces(const Puzzle& puzzle, const Budget& budget = {});

} // namespace triptych::tiling
