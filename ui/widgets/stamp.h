#pragma once

#include <QImage>

#include <functional>

class QPainter;

namespace triptych::ui {

/// A shape that is drawn once and then copied to whole pixels, which is many times quicker than filling its
/// outline again. In an SVG file it stays a shape.
class Stamp {
public:
    using Shape = std::function<void(QPainter&)>;

    /// `shape` draws within `frame`, around an origin that lands on `point`. Both must be the same each time.
    void print(QPainter& painter, QPointF point, const QRectF& frame, const Shape& shape);

    /// Draws the shape itself, for where gliding smoothly matters more than speed.
    static void trace(QPainter& painter, QPointF point, const Shape& shape);

private:
    QImage picture_;
};

} // namespace triptych::ui
