#pragma once

#include "core/tiling/facts.h"
#include "core/tiling/puzzle.h"

namespace triptych::tiling {

// The checker shares no code with the searches.

enum class Coverage {
    /// What the puzzle's objective asks for.
    Whole,
    /// As pins and packings: cells may stay bare, and only the upper counts bind.
    Partial,
};

/// The first rule that the pieces break, or nothing. They must hold the pins.
std::optional<Reason> findFault(const Puzzle& puzzle, const Pieces& pieces,
                                Coverage coverage = Coverage::Whole);
/// The same for shapes, holes, edges and overlaps alone.
std::optional<Reason> findMisfit(const Board& board, const PieceSet& set, const Pieces& pieces);
/// Throws std::logic_error for a fault, which would be the solver's.
void verify(const Puzzle& puzzle, const Pieces& pieces, Coverage coverage = Coverage::Whole);

} // namespace triptych::tiling
