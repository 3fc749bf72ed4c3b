#include "ui/tiling/board_tools.h"

#include "ui/widgets/shapes.h"

#include <algorithm>

namespace triptych::ui {

void BoardTools::pencil(const Stroke& stroke) {
    if (stroke.erases)
        return eraser(stroke);
    document_.extendStroke(tr("Paint Holes"), document_.onCurrent([&](auto& board) {
        paint(board.puzzle, stroke.fresh, true);
    }));
}

void BoardTools::eraser(const Stroke& stroke) {
    document_.extendStroke(
        tr("Erase"), document_.onCurrent([&](auto& board) { paint(board.puzzle, stroke.fresh, false); }));
}

void BoardTools::rectangle(const Stroke& stroke) {
    document_.redoStroke(tr("Rectangle"), document_.onCurrent([&](auto& board) {
        paint(board.puzzle, cellsOfRectangle(stroke.origin, stroke.current, board.puzzle.board.size()),
              !stroke.erases);
    }));
}

void BoardTools::togglePin(const Stroke& stroke, const std::optional<tiling::Piece>& clicked) {
    if (stroke.erases)
        return eraser(stroke);
    if (stroke.isFirst && clicked)
        document_.extendStroke(tr("Pin"), document_.onCurrent([&](auto& board) {
            if (std::erase(board.puzzle.pins, *clicked) == 0)
                board.puzzle.pins.push_back(*clicked);
        }));
}

void BoardTools::place(const Stroke& stroke, tiling::Kind kind) {
    if (stroke.erases)
        return eraser(stroke);
    document_.redoStroke(tr("Place Piece"), document_.onCurrent([&](auto& board) {
        if (const tiling::Piece piece = held(kind, stroke.current); fits(board.puzzle, piece))
            board.puzzle.pins.push_back(piece);
    }));
}

tiling::Piece BoardTools::held(tiling::Kind kind, Cell over) const {
    const tiling::Piece upright = tiling::turnsOf(kind).front();
    // The third cell is in the middle of most kinds, and so the natural one to hold and to turn about.
    tiling::Piece piece = upright.movedBy(over - upright.cells[2]);
    for (int turns = 0; turns < quarterTurns_ % 4; ++turns)
        piece = piece.turnedAbout(over);
    return piece;
}

bool BoardTools::fits(const tiling::Puzzle& puzzle, const tiling::Piece& piece) {
    return std::ranges::all_of(piece.cells, [&](Cell cell) {
        return puzzle.board.isFree(cell) &&
               std::ranges::none_of(puzzle.pins, [cell](const auto& pin) { return pin.covers(cell); });
    });
}

void BoardTools::setBoard(tiling::Puzzle& puzzle, tiling::Board board) {
    puzzle.board = std::move(board);
    std::erase_if(puzzle.pins, [&](const tiling::Piece& pin) {
        return !std::ranges::all_of(pin.cells, [&](Cell cell) { return puzzle.board.isFree(cell); });
    });
}

void BoardTools::paint(tiling::Puzzle& puzzle, const std::vector<Cell>& cells, bool holes) {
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
