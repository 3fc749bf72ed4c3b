#include "ui/tiling/board_edits.h"

#include "core/tiling/sets/checker.h"

#include <algorithm>

namespace triptych::ui {

tiling::Tile heldPiece(const tiling::sets::PieceSet& set, int kind) {
    const tiling::Tile upright{kind, set.kinds[kind].shape};
    // The middle one in reading order is in the middle of most shapes, and so the natural one to hold.
    return upright.movedBy(Cell{} - upright.cells[upright.cells.size() / 2]);
}

bool canBePinned(const tiling::sets::SetPuzzle& puzzle, const tiling::Tile& piece) {
    return std::ranges::all_of(piece.cells, [&](Cell cell) {
        return puzzle.board.isFree(cell) &&
               std::ranges::none_of(puzzle.pins, [cell](const auto& pin) { return pin.covers(cell); });
    });
}

void dropMisfitPins(tiling::SeededPuzzle& board) {
    tiling::Tiles pins = pinsOf(board);
    std::erase_if(pins, [&](const tiling::Tile& pin) {
        return !std::ranges::all_of(pin.cells, [&](Cell cell) { return board.puzzle.board.isFree(cell); });
    });
    setPins(board, std::move(pins));
}

void paintHoles(tiling::SeededPuzzle& board, const std::vector<Cell>& cells, bool holes) {
    tiling::Puzzle& puzzle = board.puzzle;
    Grid<bool> touched(puzzle.board.size());
    for (const Cell cell : cells) {
        if (touched.contains(cell)) {
            touched[cell] = true;
            puzzle.board.setHole(cell, holes);
        }
    }
    tiling::Tiles pins = pinsOf(board);
    std::erase_if(pins, [&](const tiling::Tile& pin) {
        return std::ranges::any_of(pin.cells, [&](Cell cell) -> bool { return touched[cell]; });
    });
    setPins(board, std::move(pins));
}

void setPieces(tiling::SeededPuzzle& board, const std::optional<tiling::sets::PieceSet>& set) {
    if (set == (board.own ? std::optional(board.own->set) : std::nullopt))
        return;
    const tiling::sets::SetPuzzle before = rulesOf(board);
    board.puzzle.pins.clear();
    board.precedent = {};
    board.own = set ? std::optional(tiling::OwnPieces{*set}) : std::nullopt;
    const tiling::sets::PieceSet now = rulesOf(board).set;
    tiling::Tiles kept;
    for (tiling::Tile pin : before.pins) {
        const auto namesake =
            std::ranges::find(now.kinds, before.set.kinds[pin.kind].name, &tiling::sets::PieceKind::name);
        pin.kind = static_cast<int>(namesake - now.kinds.begin());
        if (!findMisfit(before.board, now, {pin}))
            kept.push_back(std::move(pin));
    }
    setPins(board, std::move(kept));
}

bool isBalanced(const tiling::SeededPuzzle& board) {
    return !board.own && !board.puzzle.exactly;
}

} // namespace triptych::ui
