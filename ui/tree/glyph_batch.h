#pragma once

#include "ui/tree/colouring.h"
#include "ui/widgets/scene.h"

#include <QFont>
#include <QList>

namespace triptych::ui {

/// Collects characters on cells and draws them a colour at a time, which is many times quicker than a call
/// for each.
class GlyphBatch {
public:
    GlyphBatch(const Viewport& view, const QFont& font, bool isBold);

    /// `ink` indexes TreeInks::colours.
    void add(Cell place, char symbol, int ink);
    void draw(QPainter& painter, const TreeInks& inks) const;

private:
    struct Run {
        QString symbols;
        QList<QPointF> positions;
    };

    /// Draws each different symbol once, and copies it.
    void stamp(QPainter& painter, const Run& run) const;

    const Viewport& view_;
    QFont font_;
    /// From a cell's corner to where its character's baseline begins.
    QPointF inset_;
    std::array<Run, std::tuple_size_v<decltype(TreeInks::colours)>> runs_;
};

} // namespace triptych::ui
