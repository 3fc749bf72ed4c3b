#include "ui/ghosts/route_painter.h"

#include <QPainter>

#include <map>

namespace triptych::ui {
namespace {

constexpr int mostWholeTrails = 8;
/// More would hide each other and the route.
constexpr std::size_t mostWaitBadges = 300;
constexpr int tailSteps = 4;
/// Stroking a line that crosses itself takes more than linear time.
constexpr int mostStrokedSteps = 1000;

} // namespace

QPointF pointOfPlace(const Viewport& view, QPointF place) {
    return view.centreOf({0, 0}) + place * view.cell.height();
}

void drawWaitBadge(QPainter& painter, const Theme& theme, QPointF centre, double height, int steps,
                   const QColor& rim) {
    const QFont font = pixelFont(0.7 * height, true);
    const QString text = QString::number(steps);
    QRectF frame(0, 0, height + QFontMetricsF(font).horizontalAdvance(text), height);
    frame.moveCenter(centre);
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(frame, height / 2, height / 2);
    for (const double left : {0.3, 0.5})
        painter.fillRect(QRectF(frame.topLeft() + QPointF(left, 0.28) * height, QSizeF(0.12, 0.44) * height),
                         theme.text);
    painter.setFont(font);
    painter.setPen(theme.text);
    painter.drawText(frame.adjusted(0.5 * height, 0, 0, 0), Qt::AlignCenter, text);
}

void drawWaitBadge(QPainter& painter, const Viewport& view, Cell place, int steps, const QColor& rim) {
    const double side = view.cell.height();
    const double height = std::max(13.0, 0.32 * side);
    const double clearance = std::max(2.0, 0.16 * side);
    drawWaitBadge(painter, view.theme,
                  view.centreOf(place) + QPointF(clearance + 0.75 * height, -clearance - 0.5 * height),
                  height, steps, rim);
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
    const int arrival = cast_.playback->arrivals[cast_.memberOf(ghost)];
    const QColor colour = inks_.lineOf(ghost);
    const QColor paler = withAlpha(colour, 0.45);
    if (arrival > mostStrokedSteps) {
        const int now = std::min(static_cast<int>(time_), arrival);
        fillStretches(std::span(path).first(arrival + 1).subspan(now), width, offset, paler);
        fillStretches(std::span(path).first(now + 1), width, offset, colour);
        return;
    }
    const QPointF now = pointOfPlace(view_, placeOnPath(path, time_)) + offset;
    QPolygonF behind;
    QPolygonF ahead{now};
    for (int step = 0; step <= arrival; ++step)
        (step <= time_ ? behind : ahead).append(view_.centreOf(path[step]) + offset);
    behind.append(now);
    QPen pen(paler, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter_.setPen(pen);
    painter_.drawPolyline(ahead);
    pen.setColor(colour);
    painter_.setPen(pen);
    painter_.drawPolyline(behind);
}

/// A rectangle for each straight run of moves. Jumps leave none.
void RoutePainter::fillStretches(std::span<const Cell> cells, double width, QPointF offset,
                                 const QColor& colour) {
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t first = 0, last = 1; last < cells.size(); first = last++) {
        const Cell move = cells[last] - cells[first];
        if (std::abs(move.x) + std::abs(move.y) != 1)
            continue;
        while (last + 1 < cells.size() && cells[last + 1] - cells[last] == move)
            ++last;
        const QRectF line = QRectF(view_.centreOf(cells[first]), view_.centreOf(cells[last])).normalized();
        painter_.fillRect(line.translated(offset) + QMarginsF(width, width, width, width) / 2, colour);
    }
    painter_.restore();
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
    std::erase_if(waits,
                  [this](const auto& wait) { return !view_.area.intersects(view_.rectOf(wait.first)); });
    if (waits.size() > mostWaitBadges)
        return;
    for (const auto& [cell, steps] : waits)
        drawWaitBadge(painter_, view_, cell, steps, inks_.lineOf(ghost));
}

} // namespace triptych::ui
