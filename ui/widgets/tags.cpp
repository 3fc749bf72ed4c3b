#include "ui/widgets/tags.h"

#include <QPainter>

namespace triptych::ui {
namespace {

double tagHeight(const Viewport& view) {
    return std::max(18.0, view.cell.height() * 0.38);
}

QFont tagFont(const Viewport& view) {
    return cellFont(view, 0.64 * tagHeight(view) / view.cell.height());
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
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(view.cell.height() * share)));
    return font;
}

} // namespace triptych::ui
