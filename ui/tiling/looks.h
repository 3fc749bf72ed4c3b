#pragma once

#include "core/tiling/piece_set.h"

#include <QColor>
#include <QString>

#include <memory>

namespace triptych::ui {

/// The names and colours of a board's kinds of piece. It is cheap to copy, and any thread may read it.
class Looks {
public:
    explicit Looks(const tiling::PieceSet& set = {}) : Looks(set.kinds()) {
        shadesCopies_ = !set.isTheSeven();
    }
    /// They may be unfinished, as in the editor.
    explicit Looks(const std::vector<tiling::PieceKind>& kinds);

    QString nameOf(int kind) const { return of(kind).name; }
    QColor colourOf(int kind) const { return of(kind).colour; }
    /// Copies of a set's piece get shades of its colour, by where they lie.
    QColor colourOf(const tiling::Piece& piece) const;
    /// The same in pale tints, which take little ink.
    Looks onPaper() const;
    QColor edgeOf(const QColor& fill) const { return isOnPaper_ ? QColor(Qt::black) : fill.darker(145); }
    /// Lying flat, if it may turn.
    const tiling::Cells& shapeOf(int kind) const { return of(kind).shape; }

private:
    struct Look {
        QString name;
        QColor colour;
        tiling::Cells shape;
        bool hasCopies = false;
    };

    const Look& of(int kind) const { return (*kinds_)[kind]; }

    /// After the last kind comes the look of a cell that a fit leaves empty.
    std::shared_ptr<const std::vector<Look>> kinds_;
    bool shadesCopies_ = false;
    bool isOnPaper_ = false;
};

} // namespace triptych::ui
