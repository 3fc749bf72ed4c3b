#include "ui/frame/play/look_here.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace triptych::ui {

Layer lookHereLayer(std::vector<Cell> cells) {
    return {[cells = std::move(cells)](QPainter& painter, const Viewport& view, double) {
                const QColor gold(0xF5B921);
                const double radius = std::max(10.0, 0.5 * view.cell.height());
                const double width = std::max(2.5, radius / 8);
                for (const Cell cell : cells) {
                    for (const QPen& pen : {QPen(gold.darker(220), width + 2), QPen(gold, width)}) {
                        painter.setPen(pen);
                        painter.drawEllipse(view.centreOf(cell), radius, radius);
                    }
                }
            },
            Layer::Role::Aid};
}

} // namespace triptych::ui
