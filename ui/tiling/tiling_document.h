#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/frame/list_document.h"
#include "ui/tiling/board_edits.h"

namespace triptych::ui {

/// A board that never changes, so that all the states of a document share those that an edit leaves alone.
class SharedBoard {
public:
    SharedBoard(tiling::SavedBoard board = {})
        : board_(std::make_shared<const tiling::SavedBoard>(std::move(board))) {}

    const tiling::SavedBoard& operator*() const { return *board_; }
    const tiling::SavedBoard* operator->() const { return board_.get(); }

    friend bool operator==(const SharedBoard& a, const SharedBoard& b) {
        return a.board_ == b.board_ || *a == *b;
    }

private:
    std::shared_ptr<const tiling::SavedBoard> board_;
};

struct BoardList {
    /// At least one.
    std::vector<SharedBoard> boards = std::vector<SharedBoard>(1);
    std::optional<int> codeBytes;

    static BoardList of(const tiling::SavedBoards& saved) {
        return {{saved.boards.begin(), saved.boards.end()}, saved.codeBytes};
    }

    /// They alone have a distribution and a score.
    bool hasTheSeven() const {
        return std::ranges::any_of(boards,
                                   [](const SharedBoard& board) { return board->puzzle.set.isTheSeven(); });
    }

    friend bool operator==(const BoardList&, const BoardList&) = default;
};

class TilingDocument : public ListDocument<BoardList, SharedBoard, &BoardList::boards> {
public:
    using BoardChange = std::function<void(tiling::SavedBoard&)>;

    const tiling::SavedBoard& board(int index) const { return *state().boards[index]; }
    /// The one on screen.
    const tiling::SavedBoard& board() const { return *currentPuzzle(); }
    const tiling::Puzzle& puzzle() const { return board().puzzle; }

    /// Tells the document which pieces the next answer should stay near.
    void takePiecesFrom(std::function<tiling::Pieces()> piecesToKeep) {
        piecesToKeep_ = std::move(piecesToKeep);
    }

    // These make one undo step, as onCurrent() and onPuzzle() describe it.
    void editCurrent(const QString& name, BoardChange change) { edit(name, onCurrent(std::move(change))); }
    void editPuzzle(const QString& name, std::function<void(tiling::Puzzle&)> change) {
        edit(name, onPuzzle(std::move(change)));
    }

    // These make changes for edit(), extendStroke() and redoStroke().

    Change onCurrent(BoardChange change) const {
        return ListDocument::onCurrent([change = std::move(change)](SharedBoard& shared) {
            tiling::SavedBoard board = *shared;
            change(board);
            shared = std::move(board);
        });
    }

    /// If `change` does change the current board, the pieces on screen become its precedent. So the answer
    /// depends on the state alone, and Undo brings it back.
    Change onBoard(BoardChange change, std::optional<Cell> focus = {}) const {
        return onCurrent([this, change = std::move(change), focus](tiling::SavedBoard& board) {
            const tiling::SavedBoard before = board;
            change(board);
            if (board == before)
                return;
            std::erase_if(board.puzzle.pins,
                          [&](const auto& pin) { return !board.puzzle.board.hasRoomFor(pin); });
            board.precedent = {piecesToKeep_()};
            if (!board.precedent.pieces.empty())
                board.precedent.focus = focus;
        });
    }

    Change onPuzzle(std::function<void(tiling::Puzzle&)> change, std::optional<Cell> focus = {}) const {
        return onBoard([change = std::move(change)](tiling::SavedBoard& board) { change(board.puzzle); },
                       focus);
    }

private:
    std::function<tiling::Pieces()> piecesToKeep_ = [] { return tiling::Pieces(); };
};

} // namespace triptych::ui
