#pragma once

#include "core/tiling/solve.h"
#include "ui/widgets/scene.h"

#include <QCoreApplication>

#include <optional>

namespace triptych::ui {

/// The editor's hints, which no exported picture has.
struct BoardHints {
    /// Pieces of the other kinds fade.
    std::optional<tiling::Kind> pickedOut;
    /// The piece in hand, where it would go.
    std::optional<tiling::Piece> inHand;
    bool fits = true;
};

/// A board with its holes and pins. Each step of the timeline lays one more piece of the tiling.
class BoardScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(BoardScene)

public:
    /// `result` may be null.
    BoardScene(tiling::Puzzle puzzle, std::shared_ptr<const tiling::Result> result, BoardHints hints = {});

    QRect bounds(double time) const override;
    void paint(QPainter& painter, const Viewport& view, double time) const override;
    bool glides() const override { return true; }
    QString caption(int step) const override;
    QString describe(Cell place, double time) const override;

    int steps() const { return static_cast<int>(laid_.size()); }
    /// The pin, or the piece laid by then, that covers a cell.
    std::optional<tiling::Piece> pieceAt(Cell place, int step) const;

private:
    QRect cells() const { return {0, 0, puzzle_.board.size().width, puzzle_.board.size().height}; }
    void paintRulers(QPainter& painter, const Viewport& view) const;
    void paintBoard(QPainter& painter, const Viewport& view) const;
    void paintPieces(QPainter& painter, const Viewport& view, double time) const;
    void paintReason(QPainter& painter, const Viewport& view) const;

    tiling::Puzzle puzzle_;
    std::shared_ptr<const tiling::Result> result_;
    BoardHints hints_;
    /// The tiling without the pins.
    std::vector<tiling::Piece> laid_;
};

} // namespace triptych::ui
