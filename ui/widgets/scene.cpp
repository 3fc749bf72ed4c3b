#include "ui/widgets/scene.h"

#include <QPainter>
#include <QtMath>

namespace triptych::ui {

Cell Viewport::cellAt(QPointF point) const {
    return {qFloor((point.x() - origin.x()) / cell.width()),
            qFloor((point.y() - origin.y()) / cell.height())};
}

QRect Viewport::visibleCells(const QRect& bounds) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return bounds & QRect(QPoint(first.x, first.y), QPoint(last.x, last.y));
}

void paintLayers(const Layers& layers, QPainter& painter, const Viewport& view, double time) {
    for (const Layer& layer : layers) {
        if ((layer.role == Layer::Role::Aid && !view.showsAids) ||
            (layer.role == Layer::Role::Answer && !view.showsAnswer) ||
            view.hiddenLayers.contains(layer.name))
            continue;
        painter.save();
        layer.paint(painter, view, time);
        painter.restore();
    }
}

QString Scene::describe(Cell place, double time) const {
    return bounds(time).contains(place.x, place.y) ? QString("(%1, %2)").arg(place.x).arg(place.y)
                                                   : QString();
}

} // namespace triptych::ui
