#include "ui/widgets/scrubber.h"

#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace triptych::ui {
namespace {

constexpr double trackInset = 10;

void paintMark(QPainter& painter, QPointF onTrack, TimelineMark::Kind kind, const Theme& theme) {
    if (kind == TimelineMark::Kind::Bookmark) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.warning);
        painter.drawPolygon(
            QPolygonF({{-4, -16}, {4, -16}, {4, -11}, {0, -7}, {-4, -11}}).translated(onTrack));
    } else {
        painter.setPen(QPen(theme.danger, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-3, 9, 3, 15).translated(onTrack));
        painter.drawLine(QLineF(3, 9, -3, 15).translated(onTrack));
    }
}

} // namespace

Scrubber::Scrubber() : QSlider(Qt::Horizontal) {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(120, 34);
    connect(this, &QSlider::actionTriggered, this, [this] { emit scrubbed(sliderPosition()); });
}

void Scrubber::showTime(double time) {
    time_ = time;
    update();
}

void Scrubber::setMarks(std::vector<TimelineMark> marks) {
    marks_ = std::move(marks);
    update();
}

double Scrubber::xOf(double time) const {
    return trackInset + (width() - 2 * trackInset) * time / std::max(maximum(), 1);
}

void Scrubber::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    const QColor filled = isEnabled() ? theme.accent : theme.border;
    const double y = height() / 2.0;
    const QPointF handle(xOf(time_), y);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(trackInset, y), QPointF(width() - trackInset, y));
    painter.setPen(QPen(filled, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(trackInset, y), handle);

    painter.setPen(QPen(theme.surface, 1.5));
    if (xOf(1) - xOf(0) >= 20)
        for (int step = 1; step < maximum(); ++step)
            painter.drawLine(QPointF(xOf(step), y - 3), QPointF(xOf(step), y + 3));
    // There can be far more marks than pixels.
    std::pair<int, TimelineMark::Kind> painted{-1, {}};
    for (const TimelineMark& mark : marks_)
        if (const std::pair place(qRound(xOf(mark.step)), mark.kind);
            mark.step <= maximum() && std::exchange(painted, place) != place)
            paintMark(painter, {xOf(mark.step), y}, mark.kind, theme);

    painter.setPen(QPen(hasFocus() ? theme.text : theme.surface, 2));
    painter.setBrush(filled);
    painter.drawEllipse(handle, 7.5, 7.5);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const double fraction = (event->position().x() - trackInset) / (width() - 2 * trackInset);
    emit scrubbed(qBound(0, qRound(fraction * maximum()), maximum()));
}

} // namespace triptych::ui
