#include "ui/ghosts/cause_layers.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/widgets/tags.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace triptych::ui {
namespace {

void tintCells(QPainter& painter, const Viewport& view, const std::vector<Cell>& cells) {
    const QColor tint = withAlpha(view.theme.danger, 0.45);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (auto first = cells.begin(); first != cells.end();) {
        auto end = first + 1;
        while (end != cells.end() && end->y == first->y && std::abs(end->x - end[-1].x) == 1)
            ++end;
        const QRectF run = view.rectOf(*first) | view.rectOf(end[-1]);
        if (run.intersects(view.area))
            painter.fillRect(QRectF(run.topLeft(), run.size().expandedTo({1, 1})), tint);
        first = end;
    }
}

/// Joins each cell to the next where they touch.
void drawBand(QPainter& painter, const Viewport& view, const std::vector<Cell>& cells, bool isClosed) {
    // Finding an outline takes more than linear time, so a long band is only tinted.
    constexpr std::size_t longestOutlined = 128;
    if (cells.size() > longestOutlined)
        return tintCells(painter, view, cells);
    QPainterPath line;
    Cell last = isClosed ? cells.back() : cells.front();
    line.moveTo(view.centreOf(last));
    for (const Cell cell : cells) {
        if (std::max(std::abs(cell.x - last.x), std::abs(cell.y - last.y)) > 1)
            line.moveTo(view.centreOf(cell));
        // A line of no length would get no caps.
        line.lineTo(view.centreOf(cell) + QPointF(0.01, 0));
        last = cell;
    }
    QPainterPathStroker stroker(QPen(Qt::black, std::max(20.0, view.cell.height() * 1.06), Qt::SolidLine,
                                     Qt::RoundCap, Qt::RoundJoin));
    stroker.setCurveThreshold(0.05);
    painter.setPen(QPen(view.theme.danger, 2.5));
    painter.setBrush(withAlpha(view.theme.danger, 0.16));
    painter.drawPath(stroker.createStroke(line).simplified());
}

} // namespace

Layer deadlockLayer(const ghosts::Deadlock& deadlock, Layer::Role role) {
    return {[cells = deadlock.cells, isRing = deadlock.cause == ghosts::Deadlock::Cause::Ring](
                QPainter& painter, const Viewport& view, double) { drawBand(painter, view, cells, isRing); },
            role, role == Layer::Role::Aid ? QString() : tr("The deadlock")};
}

Legend::Item legendOf(const ghosts::Deadlock& deadlock) {
    using Cause = ghosts::Deadlock::Cause;
    const QString name = nameOfGhost(deadlock.ghost);
    return Legend::swatch(deadlock.cause == Cause::Ring ? tr("the ring")
                          : deadlock.cause == Cause::LongPassage
                              ? tr("too long for ghost %1").arg(name)
                              : tr("nobody can pass ghost %1 here").arg(name),
                          [](const Theme& theme) { return withAlpha(theme.danger, 0.5); });
}

Layer bottleneckLayer(ghosts::Bottleneck bottleneck) {
    return {[bottleneck = std::move(bottleneck)](QPainter& painter, const Viewport& view, double time) {
                drawBand(painter, view, bottleneck.cells, false);
                const auto left = std::ranges::count_if(bottleneck.queue,
                                                        [&](const auto& each) { return each.turn > time; });
                const QString text = tr("%L1 still to cross").arg(left);
                const QPointF top = view.centreOf(std::ranges::min(bottleneck.cells, {}, &Cell::y)) -
                                    QPointF(0, std::max(6.0, view.cell.height() * 0.3));
                drawTag(painter, view, tagFrame(view, top, text), text, view.theme.danger);
            },
            Layer::Role::Answer, tr("The bottleneck")};
}

} // namespace triptych::ui
