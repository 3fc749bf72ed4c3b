#include "ui/tiling/board_edits.h"

#include <algorithm>

namespace triptych::ui {

tiling::Piece heldPiece(tiling::Kind kind, int quarterTurns, Cell over) {
    const tiling::Piece upright = tiling::turnsOf(kind).front();
    // The third cell is in the middle of most kinds, and so the natural one to hold and to turn about.
    tiling::Piece piece = upright.movedBy(over - upright.cells[2]);
    for (int turns = 0; turns < quarterTurns % 4; ++turns)
        piece = piece.turnedAbout(over);
    return piece;
}

bool canBePinned(const tiling::Puzzle& puzzle, const tiling::Piece& piece) {
    return std::ranges::all_of(piece.cells, [&](Cell cell) {
        return puzzle.board.isFree(cell) &&
               std::ranges::none_of(puzzle.pins, [cell](const auto& pin) { return pin.covers(cell); });
    });
}

void setBoard(tiling::Puzzle& puzzle, tiling::Board board) {
    puzzle.board = std::move(board);
    std::erase_if(puzzle.pins, [&](const tiling::Piece& pin) {
        return !std::ranges::all_of(pin.cells, [&](Cell cell) { return puzzle.board.isFree(cell); });
    });
}

void paintHoles(tiling::Puzzle& puzzle, const std::vector<Cell>& cells, bool holes) {
    Grid<bool> touched(puzzle.board.size());
    for (const Cell cell : cells) {
        if (touched.contains(cell)) {
            touched[cell] = true;
            puzzle.board.setHole(cell, holes);
        }
    }
    std::erase_if(puzzle.pins, [&](const tiling::Piece& pin) {
        return std::ranges::any_of(pin.cells, [&](Cell cell) -> bool { return touched[cell]; });
    });
}

} // namespace triptych::ui
