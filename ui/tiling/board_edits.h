#pragma once

#include "core/tiling/puzzle.h"

// Questions about a board and changes to it, apart from any gesture.
namespace triptych::ui {

/// Where a piece lies when it is held over a cell.
tiling::Piece heldPiece(tiling::Kind kind, int quarterTurns, Cell over);
/// Whether it lies on free cells that no pin covers.
bool canBePinned(const tiling::Puzzle& puzzle, const tiling::Piece& piece);
/// Gives the puzzle another board, and frees the pins that do not fit on it.
void setBoard(tiling::Puzzle& puzzle, tiling::Board board);
/// Makes or clears holes, and frees the pins on these cells. Cells off the board are skipped.
void paintHoles(tiling::Puzzle& puzzle, const std::vector<Cell>& cells, bool holes);

} // namespace triptych::ui
