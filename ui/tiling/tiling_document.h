#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/frame/list_document.h"

namespace triptych::ui {

class TilingDocument
    : public ListDocument<tiling::SavedBoards, tiling::SeededPuzzle, &tiling::SavedBoards::boards> {
public:
    /// Tells the document which pieces the next answer should stay near.
    void takePiecesFrom(std::function<std::vector<tiling::Piece>()> piecesToKeep) {
        piecesToKeep_ = std::move(piecesToKeep);
    }

    /// For edit(), extendStroke() and redoStroke(). If `change` does change the current puzzle, the pieces on
    /// screen become its precedent. So the answer depends on the state alone, and Undo brings it back.
    Change onPuzzle(std::function<void(tiling::Puzzle&)> change, std::optional<Cell> focus = {}) const {
        return onCurrent([this, change = std::move(change), focus](tiling::SeededPuzzle& board) {
            const tiling::Puzzle before = board.puzzle;
            change(board.puzzle);
            if (board.puzzle == before)
                return;
            board.precedent = {piecesToKeep_()};
            if (!board.precedent.pieces.empty())
                board.precedent.focus = focus;
        });
    }

private:
    std::function<std::vector<tiling::Piece>()> piecesToKeep_ = [] { return std::vector<tiling::Piece>(); };
};

} // namespace triptych::ui
