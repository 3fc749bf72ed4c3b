#pragma once

#include "core/tiling/any_pieces.h"

#include <QColor>
#include <QString>

#include <memory>

namespace triptych::ui {

/// The names and colours of a board's kinds of piece. It is cheap to copy, and any thread may read it.
class Looks {
public:
    /// Of the seven tetrominoes.
    Looks();
    explicit Looks(const tiling::sets::PieceSet& set);
    explicit Looks(const tiling::SeededPuzzle& board) : Looks(board.own ? Looks(board.own->set) : Looks()) {}

    QString nameOf(int kind) const { return (*kinds_)[kind].name; }
    QColor colourOf(int kind) const { return (*kinds_)[kind].colour; }
    /// Lying flat.
    const tiling::sets::Shape& shapeOf(int kind) const { return (*kinds_)[kind].shape; }

private:
    struct Look {
        QString name;
        QColor colour;
        tiling::sets::Shape shape;
    };

    std::shared_ptr<const std::vector<Look>> kinds_;
};

} // namespace triptych::ui
