#include "ui/tree/tree_layers.h"

#include "ui/widgets/tags.h"

#include <QPainter>

namespace triptych::ui {

Layer treeLayer(const Specimen& specimen, const TreeLook& look) {
    return look.isDrawn ? drawingLayer(specimen) : lettersLayer(specimen, look);
}

Layer lineageLayer(Specimen specimen, Cell selected) {
    const auto paint = [specimen = std::move(specimen), selected](QPainter& painter, const Viewport& view,
                                                                  double time) {
        const tree::History& history = specimen.history();
        const tree::Life* life = history.plot.at(selected, specimen.seasonAt(time));
        if (!life)
            return;
        const QColor glow = withAlpha(view.theme.accent, view.cell.height() < smallestGlyph ? 1 : 0.33);
        for (tree::BranchId id = life->id; id != tree::noBranch; id = history.branches[id].parent) {
            const QRectF cell = view.rectOf(flipped(history.branches[id].place()));
            painter.fillRect(QRectF(cell.topLeft(), cell.size().expandedTo({2, 2})).toRect(), glow);
        }
        painter.setPen(QPen(view.theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(view.rectOf(flipped(selected)).adjusted(-2, -2, 2, 2), 3, 3);
    };
    return {paint, Layer::Role::Aid};
}

Layer fallingLimbLayer(const Specimen& specimen, int season, tree::BranchId branch) {
    const tree::History& history = specimen.history();
    const std::vector<tree::BranchId> limb = tree::limbIn(history, *specimen.skeletonAt(season), branch);
    QPoint low(history.branches[branch].x, -history.branches[branch].y);
    QPoint high = low;
    for (const tree::BranchId each : limb) {
        const Cell place = flipped(history.branches[each].place());
        low = {std::min(low.x(), place.x), std::min(low.y(), place.y)};
        high = {std::max(high.x(), place.x), std::max(high.y(), place.y)};
    }
    const QRect cells(low, high);
    QImage mask(cells.size(), QImage::Format_Indexed8);
    mask.setColorTable({qRgba(0, 0, 0, 0), qRgba(235, 50, 70, 110)});
    mask.fill(0);
    uchar* const bits = mask.bits();
    for (const tree::BranchId each : limb)
        bits[(-history.branches[each].y - low.y()) * mask.bytesPerLine() + history.branches[each].x -
             low.x()] = 1;

    const QString text =
        limb.size() == 1 ? tr("1 cell would fall") : tr("%L1 cells would fall").arg(limb.size());
    return {[mask, cells, text, stump = flipped(history.branches[branch].place())](
                QPainter& painter, const Viewport& view, double) {
                const QRect shown = view.visibleCells(cells);
                painter.setRenderHint(QPainter::Antialiasing, false);
                painter.drawImage(view.rectOf(shown), mask, shown.translated(-cells.topLeft()));
                painter.setRenderHint(QPainter::Antialiasing);
                QRectF frame = tagFrame(view, view.centreOf(stump), text);
                frame.moveTop(view.rectOf(stump).bottom() + 18);
                drawTag(painter, view, frame, text, view.theme.danger);
            },
            Layer::Role::Aid};
}

} // namespace triptych::ui
