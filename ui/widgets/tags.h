#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// The frame of a few words in a pill over the figure at `figure`, kept inside the view.
QRectF tagFrame(const Viewport& view, QPointF figure, const QString& text);
/// The same on a grid with rulers, but on another side of the figure if it would hide them or one of `taken`.
QRectF tagFrameClearOf(const std::vector<QRectF>& taken, const Viewport& view, QPointF figure,
                       const QString& text);
void drawTag(QPainter& painter, const Viewport& view, const QRectF& frame, const QString& text,
             const QColor& rim);

/// Bold, and `share` of a cell high.
QFont cellFont(const Viewport& view, double share);

} // namespace triptych::ui
