#include "ui/ghosts/route_painter.h"

#include "ui/widgets/tags.h"

#include <QCoreApplication>
#include <QPainter>

#include <map>

namespace triptych::ui {
namespace {

constexpr int mostWholeTrails = 8;
constexpr int tailSteps = 4;

} // namespace

QPointF pointOfPlace(const Viewport& view, QPointF place) {
    return view.centreOf({0, 0}) + place * view.cell.height();
}

RoutePainter::RoutePainter(QPainter& painter, const Viewport& view, const Cast& cast, double time)
    : painter_(painter), view_(view), inks_(view.theme), cast_(cast), time_(time) {}

void RoutePainter::drawTrails() {
    const int count = cast_.count();
    if (count > mostWholeTrails) {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        for (int member = 0; member < count; ++member)
            drawTail(cast_.ghost(member));
        return;
    }
    // Each keeps to a lane of its own, so that routes through one corridor all show.
    const double lane = view_.cell.height() * std::min(0.13, 0.6 / std::max(count, 1));
    for (int member = 0; member < count; ++member)
        drawLine(cast_.ghost(member), std::max(1.0, lane * 0.55),
                 QPointF(lane, lane) * (member - (count - 1) / 2.0));
}

void RoutePainter::drawRoute(int ghost) {
    drawLine(ghost, std::max(2.5, view_.cell.height() * 0.17), {});
}

void RoutePainter::drawLine(int ghost, double width, QPointF offset) {
    const ghosts::Path& path = cast_.pathOf(ghost);
    const QPointF now = pointOfPlace(view_, placeOnPath(path, time_)) + offset;
    QPolygonF behind;
    QPolygonF ahead{now};
    for (int step = 0; step <= cast_.playback->arrivals[cast_.memberOf(ghost)]; ++step)
        (step <= time_ ? behind : ahead).append(view_.centreOf(path[step]) + offset);
    behind.append(now);
    QPen pen(withAlpha(inks_.lineOf(ghost), 0.45), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter_.setPen(pen);
    painter_.drawPolyline(ahead);
    pen.setColor(inks_.lineOf(ghost));
    painter_.setPen(pen);
    painter_.drawPolyline(behind);
}

void RoutePainter::drawTail(int ghost) {
    const ghosts::Path& path = cast_.pathOf(ghost);
    const int last = std::min(static_cast<int>(time_), cast_.playback->plan->steps());
    const double reach = std::max(0.5, view_.cell.height() * 0.08);
    const QColor colour = inks_.lineOf(ghost);
    QPointF from = pointOfPlace(view_, placeOnPath(path, time_));
    for (int step = last; step >= std::max(0, last - tailSteps); --step) {
        const QPointF to = view_.centreOf(path[step]);
        const double length = (to - from).manhattanLength();
        // A ghost of an opened plan may jump, which leaves no trail.
        if (from != to && length < view_.cell.height() * 1.01) {
            // Each stretch takes in the joint at its far end alone, so that no joint is painted twice.
            const QPointF along = (to - from) * (reach / length);
            const QPointF across(along.y(), along.x());
            painter_.fillRect(QRectF(from + along - across, to + along + across).normalized(),
                              withAlpha(colour, 0.8 * (1 - (time_ - step) / (tailSteps + 1))));
        }
        from = to;
    }
}

void RoutePainter::drawWaits(int ghost) {
    const ghosts::Path& path = cast_.pathOf(ghost);
    std::map<Cell, int> waits;
    for (int step = 1; step < cast_.playback->arrivals[cast_.memberOf(ghost)]; ++step)
        if (path[step] == path[step - 1])
            ++waits[path[step]];
    for (const auto& [cell, steps] : waits) {
        const QString text = QCoreApplication::translate("RoutePainter", "wait %1").arg(steps);
        drawTag(painter_, view_, tagFrameClearOf({}, view_, view_.centreOf(cell), text), text,
                inks_.lineOf(ghost));
    }
}

} // namespace triptych::ui
