#include "ui/widgets/paper.h"

#include <QPainter>

namespace triptych::ui {

Layer paperGridLayer(Size size, std::function<bool(Cell)> isOpen) {
    return {[size, isOpen = std::move(isOpen)](QPainter& painter, const Viewport& view, double) {
        const auto isOpenAt = [&](Cell cell) { return size.contains(cell) && isOpen(cell); };
        QList<QLineF> rules;
        QList<QLineF> edges;
        for (int y = 0; y <= size.height; ++y) {
            for (int x = 0, closedFrom = 0; x <= size.width; ++x) {
                const QRectF cell = view.rectOf(Cell{x, y});
                const bool isHereOpen = isOpenAt({x, y});
                if ((isHereOpen || x == size.width) && closedFrom < x && y < size.height)
                    painter.fillRect(view.rectOf(QRect(closedFrom, y, x - closedFrom, 1)), QColor(0xE4E4E4));
                closedFrom = isHereOpen ? x + 1 : closedFrom;
                for (const auto& [neighbour, end] :
                     {std::pair{Cell{x, y - 1}, cell.topRight()}, {Cell{x - 1, y}, cell.bottomLeft()}})
                    if ((isHereOpen || isOpenAt(neighbour)) && view.cell.width() >= 2)
                        (isHereOpen && isOpenAt(neighbour) ? rules : edges) << QLineF(cell.topLeft(), end);
            }
        }
        painter.setPen(QPen(QColor(0xB8B8B8), 0.6));
        painter.drawLines(rules);
        painter.setPen(
            QPen(view.theme.text, std::min(1.6, view.cell.width() / 6), Qt::SolidLine, Qt::SquareCap));
        painter.drawLines(edges);
    }};
}

} // namespace triptych::ui
