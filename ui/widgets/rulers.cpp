#include "ui/widgets/rulers.h"

#include <QPainter>

namespace triptych::ui {

Layer rulersLayer(Size size) {
    const auto paint = [size](QPainter& painter, const Viewport& view, double) {
        const double cell = view.cell.width();
        const int every = cell >= 16 ? 1 : cell >= 5 ? 5 : cell >= 1.5 ? 20 : cell >= 0.7 ? 50 : 200;
        painter.setFont(pixelFont(qBound(9, qRound(cell * 0.36), view.forExport ? 26 : 18)));
        painter.setPen(view.theme.mutedText);
        const QRect visible = view.visibleCells(cellsOf(size));
        for (int x = visible.left(); x <= visible.right(); ++x)
            if (x % every == 0)
                painter.drawText(view.rectOf(Cell{x, -1}).translated(0, -3),
                                 Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, QString::number(x));
        for (int y = visible.top(); y <= visible.bottom(); ++y)
            if (y % every == 0)
                painter.drawText(view.rectOf(Cell{-1, y}).translated(-5, 0),
                                 Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(y));
    };
    return {paint, Layer::Role::Content, tr("Row and column numbers")};
}

QRect RuledScene::bounds(double) const {
    // The numbers do not shrink with the cells, so a large grid spends several cells on them.
    const int room = 1 + std::max(size_.width, size_.height) / 48;
    return cellsOf(size_).adjusted(-room, -room, room, 0);
}

QString RuledScene::describe(Cell place, double time) const {
    return size_.contains(place) ? Scene::describe(place, time) : QString();
}

} // namespace triptych::ui
