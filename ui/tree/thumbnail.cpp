#include "ui/tree/thumbnail.h"

#include "ui/tree/tree_layers.h"

#include <QPainter>

namespace triptych::ui {

QImage thumbnailOf(const Specimen& specimen, QSize size, double pixelRatio, const Theme& theme) {
    // Drawn large and then shrunk, it gets leaves of a fitting size.
    constexpr int magnification = 4;
    QImage image(size * magnification, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QRect cells = specimen.extentAt(specimen.lastSeason());
    const QSizeF room = QSizeF(image.size()) * 0.94;
    const double height = std::min(
        {room.height() / cells.height(), room.width() / (cells.width() * treeCellAspect), room.height() / 8});
    const QSizeF cell(height * treeCellAspect, height);
    const QPointF origin(image.width() / 2.0 - QRectF(cells).center().x() * cell.width(),
                         image.height() * 0.97 - height);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        drawingLayer(specimen).paint(painter, {image.rect(), origin, cell, theme}, specimen.lastSeason());
    }
    image = image.scaled(size * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace triptych::ui
