#include "ui/tiling/why/argument_layers.h"

#include <QPainter>

#include <limits>

namespace triptych::ui {

QColor chequerColour(const Theme& theme, bool isDark) {
    if (theme.isDark)
        return isDark ? QColor(0x4B4580) : QColor(0xB9B4D6);
    return isDark ? QColor(0x9A92CF) : QColor(0xFBFAFF);
}

Layer colouringLayer(tiling::Board board, bool (*isDark)(Cell)) {
    return {[board = std::move(board), isDark](QPainter& painter, const Viewport& view, double) {
                painter.setRenderHint(QPainter::Antialiasing, false);
                const QRect visible = view.visibleCells({0, 0, board.size().width, board.size().height});
                for (int y = visible.top(); y <= visible.bottom(); ++y)
                    for (int x = visible.left(); x <= visible.right(); ++x)
                        if (board.isFree({x, y}))
                            painter.fillRect(view.rectOf(Cell{x, y}),
                                             chequerColour(view.theme, isDark({x, y})));
            },
            Layer::Role::Answer, Layer::tr("The colouring")};
}

Layer chequerDotsLayer(tiling::Pieces pieces) {
    return {[pieces = std::move(pieces)](QPainter& painter, const Viewport& view, double time) {
                if (view.cell.width() < 12)
                    return;
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(QPen(QColor(0x1D1A2B), 1));
                for (int step = 0; step + 1 <= std::min(time, static_cast<double>(pieces.size())); ++step) {
                    for (const Cell cell : pieces[step].cells) {
                        painter.setBrush(isDarkChequer(cell) ? QColor(0x4B4580) : QColor(Qt::white));
                        painter.drawEllipse(view.centreOf(cell), 0.27 * view.cell.width(),
                                            0.27 * view.cell.height());
                    }
                }
            },
            Layer::Role::Answer};
}

/// In two inks, since it lies on the floor and on pieces of every colour.
void paintForcingRing(QPainter& painter, const QRectF& cell, const Theme& /*theme*/) {
    const double side = std::min(cell.width(), cell.height());
    const double width = qBound(1.0, side / 14, 3.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 2.4 * width), QPen(QColor(0x1D1A2B), width)}) {
        painter.setPen(pen);
        painter.drawEllipse(cell.center(), 0.3 * side, 0.3 * side);
    }
}

Layer forcingCellsLayer(std::vector<Cell> cells) {
    return {[cells = std::move(cells)](QPainter& painter, const Viewport& view, double time) {
                for (int step = 0; step <= time && step < std::ssize(cells); ++step)
                    paintForcingRing(painter, view.rectOf(cells[step]), view.theme);
            },
            Layer::Role::Answer};
}

Layer fromStep(int step, Layer layer) {
    layer.paint = [step, paint = layer.paint](QPainter& painter, const Viewport& view, double time) {
        if (time <= step - 1)
            return;
        painter.setOpacity(std::min(1.0, time - step + 1));
        paint(painter, view, time);
    };
    return layer;
}

Layer atTheEnd(Layer layer) {
    layer.paint = [paint = layer.paint](QPainter& painter, const Viewport& view, double) {
        paint(painter, view, view.showsAnswer ? std::numeric_limits<int>::max() : 0);
    };
    return layer;
}

} // namespace triptych::ui
