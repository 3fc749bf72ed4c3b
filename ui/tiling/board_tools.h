#pragma once

#include "ui/tiling/tiling_document.h"
#include "ui/widgets/grid_canvas.h"

#include <QCoreApplication>

namespace triptych::ui {

/// Turns strokes into edits of the current board. The right button always clears holes or pins.
class BoardTools {
    Q_DECLARE_TR_FUNCTIONS(BoardTools)

public:
    explicit BoardTools(TilingDocument& document) : document_(document) {}

    void pencil(const Stroke& stroke);
    void eraser(const Stroke& stroke);
    void rectangle(const Stroke& stroke);
    /// Pins the piece that was clicked, or frees it if it is pinned.
    void togglePin(const Stroke& stroke, const std::optional<tiling::Piece>& clicked);
    /// The piece follows the drag, and stays where it is let go if it fits there.
    void place(const Stroke& stroke, tiling::Kind kind);
    void turn() { ++quarterTurns_; }

    /// Where a piece of this kind lies when it is held over a cell.
    tiling::Piece held(tiling::Kind kind, Cell over) const;
    /// Whether it lies on free cells that no pin covers.
    static bool fits(const tiling::Puzzle& puzzle, const tiling::Piece& piece);
    /// Gives the puzzle another board, and frees the pins that do not fit on it.
    static void setBoard(tiling::Puzzle& puzzle, tiling::Board board);

private:
    static void paint(tiling::Puzzle& puzzle, const std::vector<Cell>& cells, bool holes);

    TilingDocument& document_;
    int quarterTurns_ = 0;
};

} // namespace triptych::ui
