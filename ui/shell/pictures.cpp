#include "ui/shell/pictures.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace triptych::ui {
namespace {

constexpr double pictureMargin = 16;

void paintPicture(QPaintDevice& device, const Scene& scene, const Viewport& view, double time) {
    QPainter painter(&device);
    painter.fillRect(view.area, view.theme.canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.paint(painter, view, time);
}

/// Large scenes get a larger picture, to keep their cells readable as long as may be.
Viewport stillFrame(const Film& film, const Theme& theme) {
    const QRect bounds = film.scene->bounds(film.time);
    return frameAround(*film.scene, bounds, theme,
                       qBound(1400, 20 * std::max(bounds.width(), bounds.height()), 4200));
}

} // namespace

Viewport frameAround(const Scene& scene, const QRect& bounds, const Theme& theme, int longSide) {
    constexpr double largestCell = 96;
    const double span =
        std::max({bounds.width() * scene.cellAspect(), static_cast<double>(bounds.height()), 1.0});
    const double fitting = std::min((longSide - 2 * pictureMargin) / span, largestCell);
    const double height = fitting >= 2 ? std::floor(fitting) : fitting;
    const QSizeF cell(height * scene.cellAspect(), height);
    const QRectF area(0, 0, std::ceil(bounds.width() * cell.width() + 2 * pictureMargin),
                      std::ceil(bounds.height() * cell.height() + 2 * pictureMargin));
    const QPointF origin(pictureMargin - bounds.x() * cell.width(),
                         pictureMargin - bounds.y() * cell.height());
    return {area, origin, cell, theme, true};
}

QImage renderImage(const Scene& scene, const Viewport& view, double time) {
    QImage image(view.area.size().toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    paintPicture(image, scene, view, time);
    return image;
}

QImage renderImage(const Film& film, const Theme& theme) {
    return renderImage(*film.scene, stillFrame(film, theme), film.time);
}

std::string renderPng(const Film& film, const Theme& theme) {
    QBuffer buffer;
    if (!renderImage(film, theme).save(&buffer, "PNG"))
        throw std::bad_alloc();
    return buffer.data().toStdString();
}

std::string renderSvg(const Film& film, const Theme& theme) {
    const Viewport view = stillFrame(film, theme);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(96);
    svg.setSize(view.area.size().toSize());
    svg.setViewBox(view.area);
    svg.setTitle(film.scene->caption(static_cast<int>(film.time)).toHtmlEscaped());
    svg.setDescription("Triptych");
    paintPicture(svg, *film.scene, view, film.time);
    return buffer.data().toStdString();
}

} // namespace triptych::ui
