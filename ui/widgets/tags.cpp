#include "ui/widgets/tags.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui {
namespace {

double tagHeight(const Viewport& view) {
    return std::max(18.0, view.cell.height() * 0.38);
}

QFont tagFont(const Viewport& view) {
    return pixelFont(0.64 * tagHeight(view), true);
}

} // namespace

QRectF tagFrame(const Viewport& view, QPointF figure, const QString& text) {
    const double height = tagHeight(view);
    QRectF frame(0, 0, QFontMetricsF(tagFont(view)).horizontalAdvance(text) + height * 0.8, height);
    frame.moveCenter(figure - QPointF(0, (height + std::max(8.0, view.cell.height() * 0.9)) / 2));
    if (view.area.contains(figure))
        frame.moveLeft(
            std::max(view.area.left() + 2, std::min(frame.left(), view.area.right() - frame.width() - 2)));
    return frame;
}

QRectF tagFrameClearOf(const std::vector<QRectF>& taken, const Viewport& view, QPointF figure,
                       const QString& text) {
    const auto isClear = [&](const QRectF& frame) {
        return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(frame); });
    };
    QRectF above = tagFrame(view, figure, text);
    above.moveLeft(std::max(above.left(), view.origin.x()));
    const double clearance = figure.y() - above.bottom();
    const QRectF below = above.translated(0, 2 * clearance + above.height());
    QRectF right = above;
    right.moveCenter(figure + QPointF(clearance + above.width() / 2, 0));
    const QRectF left = right.translated(-2 * clearance - above.width(), 0);
    const QRectF inside = view.area & QRectF(view.origin, view.area.bottomRight());
    for (const QRectF& frame : {above, below, right, left})
        if (inside.contains(frame) && isClear(frame))
            return frame;
    return above;
}

void drawTag(QPainter& painter, const Viewport& view, const QRectF& frame, const QString& text,
             const QColor& rim) {
    painter.setFont(tagFont(view));
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(view.theme.surface);
    painter.drawRoundedRect(frame, frame.height() / 2, frame.height() / 2);
    painter.setPen(view.theme.text);
    painter.drawText(frame, Qt::AlignCenter, text);
}

QFont cellFont(const Viewport& view, double share) {
    return pixelFont(view.cell.height() * share, true);
}

} // namespace triptych::ui
