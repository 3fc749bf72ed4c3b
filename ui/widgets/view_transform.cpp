#include "ui/widgets/view_transform.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {
namespace {

constexpr double fitMargin = 18;
/// On a small canvas; a projector's gets more.
constexpr double largestFittedCell = 64;
constexpr double largestCell = 160;

} // namespace

void ViewTransform::update(const Scene& scene, double time, QSizeF canvas) {
    bounds_ = scene.bounds(time);
    aspect_ = scene.cellAspect();
    standsOnGround_ = scene.standsOnGround();
    canvas_ = canvas;
    if (isFitting_)
        fit();
}

void ViewTransform::fit() {
    isFitting_ = true;
    cellHeight_ = fittingHeight();
    const QSizeF cell = cellSize();
    const double spareWidth = canvas_.width() - bounds_.width() * cell.width();
    const double spareHeight = canvas_.height() - bounds_.height() * cell.height();
    origin_ = {spareWidth / 2 - bounds_.x() * cell.width(),
               (standsOnGround_ ? spareHeight - fitMargin : spareHeight / 2) - bounds_.y() * cell.height()};
}

void ViewTransform::zoom(double factor, QPointF fixedPoint) {
    const double before = cellSize().height();
    cellHeight_ =
        std::clamp(cellHeight_ * factor, std::min({fittingHeight() / 2, cellHeight_, 2.0}), largestCell);
    pan((origin_ - fixedPoint) * (cellSize().height() / before - 1));
}

void ViewTransform::pan(QPointF distance) {
    isFitting_ = false;
    origin_ += distance;
}

void ViewTransform::reveal(Cell place) {
    const QRectF cell = viewport().rectOf(place);
    const auto shortfall = [](double low, double high, double length) {
        return low < 0 ? fitMargin - low : high > length ? length - fitMargin - high : 0;
    };
    const QPointF distance(shortfall(cell.left(), cell.right(), canvas_.width()),
                           shortfall(cell.top(), cell.bottom(), canvas_.height()));
    if (!distance.isNull())
        pan(distance);
}

void ViewTransform::centreOn(QPointF place) {
    const QSizeF cell = cellSize();
    pan(QRectF({}, canvas_).center() - origin_ -
        QPointF((place.x() + 0.5) * cell.width(), (place.y() + 0.5) * cell.height()));
}

Viewport ViewTransform::viewport() const {
    return {QRectF({}, canvas_), origin_.toPoint(), cellSize(), Theme::current()};
}

QSizeF ViewTransform::cellSize() const {
    // Whole pixels keep the lines between cells sharp and even.
    const double height = cellHeight_ >= 4 ? std::floor(cellHeight_) : cellHeight_;
    return {height * aspect_, height};
}

double ViewTransform::fittingHeight() const {
    const QSizeF room = (canvas_ - QSizeF(2 * fitMargin, 2 * fitMargin)).expandedTo({40, 40});
    return std::min({room.width() / (std::max(bounds_.width(), 1) * aspect_),
                     room.height() / std::max(bounds_.height(), 1),
                     std::clamp(canvas_.height() / 7, largestFittedCell, largestCell)});
}

} // namespace triptych::ui
