#pragma once

#include "core/tiling/piece_set.h"

#include <QColor>
#include <QString>

#include <memory>

namespace triptych::ui {

/// The names and colours of a board's kinds of piece. It is cheap to copy, and any thread may read it.
class Looks {
public:
    explicit Looks(const tiling::PieceSet& set = {}) : Looks(set.kinds()) {}
    /// They may be unfinished, as in the editor.
    explicit Looks(const std::vector<tiling::PieceKind>& kinds);

    QString nameOf(int kind) const { return of(kind).name; }
    QColor colourOf(int kind) const { return of(kind).colour; }
    /// Lying flat, if it may turn.
    const tiling::Cells& shapeOf(int kind) const { return of(kind).shape; }

private:
    struct Look {
        QString name;
        QColor colour;
        tiling::Cells shape;
    };

    const Look& of(int kind) const { return (*kinds_)[kind]; }

    /// After the last kind comes the look of a cell that a fit leaves empty.
    std::shared_ptr<const std::vector<Look>> kinds_;
};

} // namespace triptych::ui
