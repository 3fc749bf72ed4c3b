#pragma once

#include "ui/frame/list_document.h"
#include "ui/tiling/board_edits.h"

namespace triptych::ui {

class TilingDocument
    : public ListDocument<tiling::SavedBoards, tiling::SeededPuzzle, &tiling::SavedBoards::boards> {
public:
    /// Tells the document which pieces the next answer should stay near.
    void takePiecesFrom(std::function<tiling::Tiles()> piecesToKeep) {
        piecesToKeep_ = std::move(piecesToKeep);
    }

    /// For edit(), extendStroke() and redoStroke(). If `change` does change the current puzzle, the pieces on
    /// screen become its precedent. So the answer depends on the state alone, and Undo brings it back.
    Change onBoard(std::function<void(tiling::SeededPuzzle&)> change, std::optional<Cell> focus = {}) const {
        return onCurrent([this, change = std::move(change), focus](tiling::SeededPuzzle& board) {
            const tiling::SeededPuzzle before = board;
            change(board);
            if (board == before)
                return;
            dropMisfitPins(board);
            setFamiliar(board, piecesToKeep_());
            if (!board.precedent.pieces.empty())
                board.precedent.focus = focus;
        });
    }
    /// The same for a change of the cells, or of the seven tetrominoes' rules.
    Change onPuzzle(std::function<void(tiling::Puzzle&)> change, std::optional<Cell> focus = {}) const {
        return onBoard([change = std::move(change)](tiling::SeededPuzzle& board) { change(board.puzzle); },
                       focus);
    }

private:
    std::function<tiling::Tiles()> piecesToKeep_ = [] { return tiling::Tiles(); };
};

} // namespace triptych::ui
