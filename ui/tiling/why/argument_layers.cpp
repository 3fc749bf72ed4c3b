#include "ui/tiling/why/argument_layers.h"

#include "ui/tiling/board_layers.h"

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
                const QRect visible = view.visibleCells(cellsOf(board.size()));
                for (int y = visible.top(); y <= visible.bottom(); ++y)
                    for (int x = visible.left(); x <= visible.right(); ++x)
                        if (board.isFree({x, y}))
                            painter.fillRect(view.rectOf(Cell{x, y}),
                                             chequerColour(view.theme, isDark({x, y})));
            },
            Layer::Role::Answer, tr("The colouring")};
}

Layer chequerDotsLayer(tiling::Pieces pieces) {
    return {[pieces = std::move(pieces)](QPainter& painter, const Viewport& view, double time) {
                if (view.cell.width() < 12)
                    return;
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

Layer placesLayer(std::vector<tiling::Cells> places) {
    return {[places = std::move(places)](QPainter& painter, const Viewport& view, double) {
                QList<QLineF> edges;
                for (const tiling::Cells& cells : places) {
                    for (const Cell place : cells) {
                        const QRectF cell = view.rectOf(place);
                        if (!cell.intersects(view.area))
                            continue;
                        painter.fillRect(cell.toRect(), withAlpha(view.theme.accent, 0.16));
                        for (const Cell side : sides)
                            if (!std::ranges::binary_search(cells, place + side, tiling::readsBefore))
                                edges << edgeOf(cell, side);
                    }
                }
                painter.setPen(QPen(view.theme.accent, qBound(1.0, view.cell.width() / 7, 4.0), Qt::SolidLine,
                                    Qt::RoundCap));
                painter.drawLines(edges);
            },
            Layer::Role::Answer, tr("Marked cells")};
}

Layer atTheEnd(Layer layer) {
    layer.paint = [paint = layer.paint](QPainter& painter, const Viewport& view, double) {
        paint(painter, view, view.showsAnswer ? std::numeric_limits<int>::max() : 0);
    };
    return layer;
}

} // namespace triptych::ui
