#pragma once

#include "core/tiling/sets/piece_set.h"

// Shares no code with the searches.
namespace triptych::tiling::sets {

enum class Coverage {
    Whole,
    /// As pins and packings: cells may stay bare, and only the upper counts bind.
    Partial,
};

/// The first rule that the tiles break, in a sentence, or nothing. They must hold the pins.
std::optional<std::string> findFault(const SetPuzzle& puzzle, const Tiles& tiles, Coverage coverage);

/// The same for shapes, holes, edges and overlaps alone.
std::optional<std::string> findMisfit(const Board& board, const PieceSet& set, const Tiles& tiles);

/// Throws std::logic_error for a fault, which would be the solver's.
void verify(const SetPuzzle& puzzle, const Tiles& tiles, Coverage coverage);

} // namespace triptych::tiling::sets
