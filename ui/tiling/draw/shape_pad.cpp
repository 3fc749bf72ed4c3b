#include "ui/tiling/draw/shape_pad.h"

#include "ui/widgets/shapes.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace triptych::ui {

ShapePad::ShapePad() {
    setAccessibleName(tr("Shape"));
    setToolTip(tr("Drag to add or remove cells, or use the arrows and Space"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedSize(280, 280);
}

void ShapePad::present(const tiling::Cells& shape) {
    const Size extent = shape.empty() ? Size{} : tiling::extentOf(shape);
    const int side = std::max({10, extent.width + 4, extent.height + 4});
    cells_ = Grid<bool>({side, side});
    cursor_ = {(side - extent.width) / 2, (side - extent.height) / 2};
    for (const Cell cell : shape)
        cells_[cursor_ + cell] = true;
    update();
}

void ShapePad::setColour(const QColor& colour) {
    colour_ = colour;
    update();
}

QRectF ShapePad::rectOf(Cell cell) const {
    const double side = 1.0 * width() / cells_.width();
    return {cell.x * side, cell.y * side, side, side};
}

Cell ShapePad::cellAt(QPointF point) const {
    const QPointF place = point / rectOf({}).width();
    return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
}

void ShapePad::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < cells_.size().area(); ++index) {
        const Cell cell = cells_.size().cellAt(index);
        painter.setPen(hasFocus() && cell == cursor_
                           ? QPen(theme.accent, 2)
                           : QPen(cells_[cell] ? colour_.darker(145) : theme.border));
        painter.setBrush(cells_[cell] ? colour_ : theme.surface);
        painter.drawRoundedRect(rectOf(cell).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
    }
}

void ShapePad::mark(Cell cell, bool isFilled) {
    if (!cells_.contains(cell))
        return;
    cursor_ = cell;
    cells_[cell] = isFilled;
    tiling::Cells shape;
    for (int index = 0; index < cells_.size().area(); ++index)
        if (cells_.values()[index])
            shape.push_back(cells_.size().cellAt(index));
    update();
    emit drawn(tiling::normalised(shape));
}

void ShapePad::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    fills_ = event->button() == Qt::LeftButton && cells_.contains(cell) && !cells_[cell];
    mark(cell, fills_);
}

void ShapePad::mouseMoveEvent(QMouseEvent* event) {
    mark(cellAt(event->position()), fills_);
}

void ShapePad::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        return mark(cursor_, !cells_[cursor_]);
    const auto direction = directionOfKey(event->key());
    if (!direction)
        return QWidget::keyPressEvent(event);
    if (cells_.contains(cursor_ + *direction))
        cursor_ = cursor_ + *direction;
    update();
}

} // namespace triptych::ui
