#pragma once

#include "core/tiling/any_pieces.h"

// Questions about a board and changes to it, apart from any gesture.
namespace triptych::ui {

/// A kind as it is first taken in hand, with the pointer on cell (0, 0).
tiling::Tile heldPiece(const tiling::sets::PieceSet& set, int kind);
/// Whether it lies on free cells that no pin covers.
bool canBePinned(const tiling::sets::SetPuzzle& puzzle, const tiling::Tile& piece);
/// Frees the pins that no longer lie on free cells.
void dropMisfitPins(tiling::SeededPuzzle& board);
/// Makes or clears holes, and frees the pins on these cells. Cells off the board are skipped.
void paintHoles(tiling::SeededPuzzle& board, const std::vector<Cell>& cells, bool holes);
/// Gives the board a set, or else the seven tetrominoes. Pins stay where the new set has their kind.
void setPieces(tiling::SeededPuzzle& board, const std::optional<tiling::sets::PieceSet>& set);
/// Whether its tilings differ in evenness.
bool isBalanced(const tiling::SeededPuzzle& board);

} // namespace triptych::ui
