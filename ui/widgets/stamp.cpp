#include "ui/widgets/stamp.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace triptych::ui {

void Stamp::print(QPainter& painter, QPointF point, const QRectF& frame, const Shape& shape) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return trace(painter, point, shape);
    if (picture_.isNull()) {
        const double ratio = painter.device()->devicePixelRatio();
        picture_ = QImage(qCeil(frame.width() * ratio), qCeil(frame.height() * ratio),
                          QImage::Format_ARGB32_Premultiplied);
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        QPainter carver(&picture_);
        carver.setRenderHint(QPainter::Antialiasing);
        trace(carver, -frame.topLeft(), shape);
    }
    painter.drawImage((point + frame.topLeft()).toPoint(), picture_);
}

void Stamp::trace(QPainter& painter, QPointF point, const Shape& shape) {
    painter.save();
    painter.translate(point);
    shape(painter);
    painter.restore();
}

} // namespace triptych::ui
