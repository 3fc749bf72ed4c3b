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
                    painter.fillRect(view.rectOf(Cell{x, y}), chequerColour(view.theme, isDark({x, y})));
    }};
}

Layer chequerDotsLayer(std::vector<tiling::Piece> pieces) {
    return {[pieces = std::move(pieces)](QPainter& painter, const Viewport& view, double time) {
        if (view.cell.width() < 12)
            return;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0x1D1A2B), 1));
        for (int step = 0; step + 1 <= std::min(time, static_cast<double>(pieces.size())); ++step) {
            for (const Cell cell : pieces[step].cells) {
                painter.setBrush(isDarkChequer(cell) ? QColor(0x4B4580) : QColor(Qt::white));
                painter.drawEllipse(view.centreOf(cell), 0.27 * view.cell.width(), 0.27 * view.cell.height());
            }
        }
    }};
}

Layer forcingCellsLayer(std::vector<Cell> cells) {
    return {[cells = std::move(cells)](QPainter& painter, const Viewport& view, double time) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(view.theme.accent, qBound(1.5, view.cell.width() / 9, 4.0)));
        for (int step = 0; step <= time && step < std::ssize(cells); ++step)
            painter.drawEllipse(view.centreOf(cells[step]), 0.38 * view.cell.width(),
                                0.38 * view.cell.height());
    }};
}

Layer fromStep(int step, Layer layer) {
    return {[step, paint = std::move(layer.paint)](QPainter& painter, const Viewport& view, double time) {
        if (time <= step - 1)
            return;
        painter.setOpacity(std::min(1.0, time - step + 1));
        paint(painter, view, time);
    }};
}

Layer atTheEnd(Layer layer) {
    return {[paint = std::move(layer.paint)](QPainter& painter, const Viewport& view, double) {
        paint(painter, view, std::numeric_limits<int>::max());
    }};
}

} // namespace triptych::ui
