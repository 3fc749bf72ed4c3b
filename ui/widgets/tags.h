#pragma once

#include "ui/widgets/scene.h"

namespace triptych::ui {

/// The frame of a few words in a pill over the figure at `figure`, kept inside the view.
QRectF tagFrame(const Viewport& view, QPointF figure, const QString& text);
void drawTag(QPainter& painter, const Viewport& view, const QRectF& frame, const QString& text,
             const QColor& rim);

/// Bold, and `share` of a cell high.
QFont cellFont(const Viewport& view, double share);

} // namespace triptych::ui
