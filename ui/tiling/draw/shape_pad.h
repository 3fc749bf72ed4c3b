#pragma once

#include "core/tiling/piece_set.h"

#include <QWidget>

namespace triptych::ui {

/// A small grid on which to draw one piece: drag, or use the arrows and Space.
class ShapePad : public QWidget {
    Q_OBJECT

public:
    ShapePad();

    /// Puts the shape in the middle, with room round it.
    void present(const tiling::Cells& shape);
    void setColour(const QColor& colour);
    QRectF rectOf(Cell cell) const;

signals:
    /// Normalised, but perhaps empty or in parts.
    void drawn(const triptych::tiling::Cells& shape);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Cell cellAt(QPointF point) const;
    void mark(Cell cell, bool isFilled);

    Grid<bool> cells_{{1, 1}};
    QColor colour_;
    Cell cursor_;
    bool fills_ = true;
};

} // namespace triptych::ui
