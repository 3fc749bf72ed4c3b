#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// A canvas's zoom and pan. It follows the scene's bounds until the user moves it.
class ViewTransform {
public:
    /// Takes in what the canvas now shows, and fits it again if the view is fitting.
    void update(const Scene& scene, double time, QSizeF canvas);

    void fit();
    void zoom(double factor, QPointF fixedPoint);
    void pan(QPointF distance);
    /// Pans as little as it takes to show the cell.
    void reveal(Cell place);
    /// `place` is in cells, and may lie between them.
    void centreOn(QPointF place);

    Viewport viewport() const;

private:
    QSizeF cellSize() const;
    double fittingHeight() const;

    QRect bounds_;
    QSizeF canvas_;
    double aspect_ = 1;
    bool standsOnGround_ = false;
    bool isFitting_ = true;
    double cellHeight_ = 1;
    QPointF origin_;
};

} // namespace triptych::ui
