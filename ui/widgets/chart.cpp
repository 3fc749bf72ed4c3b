#include "ui/widgets/chart.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace triptych::ui {
namespace {

/// The lines that a chart's name and margins take.
constexpr double linesOfTrim = 2.5;

bool isInset(const Chart& chart) {
    return chart.role != Chart::Role::Main;
}

QRectF cutRight(QRectF& room, double width) {
    room.setRight(room.right() - width);
    return {room.right(), room.top(), width, room.height()};
}

QRectF cutBottom(QRectF& room, double height) {
    room.setBottom(room.bottom() - height);
    return {room.left(), room.bottom(), room.width(), height};
}

} // namespace

void ChartView::write(QPainter& painter, const QRectF& frame, Qt::Alignment alignment, const QString& text,
                      const QColor& ink, bool isBold) const {
    painter.setFont(font(isBold));
    painter.setPen(ink);
    painter.drawText(frame, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, frame.width() + 1));
}

ChartLayout::ChartLayout(Charts charts, const QRectF& area, double gridAspect)
    : charts_(std::move(charts)), frames_(charts_.size()), grid_(area),
      line_(std::max(14.0, std::min(area.width() / 52, area.height() / 27))) {
    const bool hasInsets = std::ranges::any_of(charts_, isInset);
    const double width = area.width();
    const double height = area.height();
    if (std::ranges::all_of(charts_, isInset)) {
        place(true, cutRight(grid_, hasInsets ? 0.3 * width : 0), Qt::Vertical);
    } else if (gridAspect > 1.6) {
        const double insetWidth = hasInsets ? 0.36 * width : 0;
        const double top = std::clamp(std::max((width - insetWidth) / gridAspect, heightOf(true, 0)),
                                      0.3 * height, 0.42 * height);
        place(false, cutBottom(grid_, std::min(height - top, heightOf(false, height))), Qt::Horizontal);
        place(true, cutRight(grid_, insetWidth), Qt::Vertical);
    } else {
        const double insetHeight = hasInsets ? std::min(heightOf(true, 0.3 * height), 0.42 * height) : 0;
        // A table has no use for more width either.
        const double widest = heightOf(false, height) < height ? 21 * line_ : width;
        place(false,
              cutRight(grid_, std::min(widest, width - std::clamp((height - insetHeight) * gridAspect,
                                                                  0.34 * width, 0.46 * width))),
              Qt::Vertical);
        place(true, cutBottom(grid_, insetHeight), Qt::Horizontal);
    }
}

ChartLayout::ChartLayout(Charts charts, const QRectF& area)
    : charts_(std::move(charts)), frames_(charts_.size()), line_(area.height() / 16) {
    QRectF room = area;
    const bool hasBoth = std::ranges::any_of(charts_, isInset) && !std::ranges::all_of(charts_, isInset);
    place(true, hasBoth ? cutRight(room, 0.3 * area.width()) : room, Qt::Vertical);
    place(false, room, Qt::Horizontal);
}

double ChartLayout::heightOf(bool insets, double otherwise) const {
    double height = 0;
    for (const Chart& chart : charts_)
        if (isInset(chart) == insets)
            height = std::max(height, chart.lines > 0 ? (chart.lines + linesOfTrim) * line_ : otherwise);
    return height;
}

void ChartLayout::place(bool insets, const QRectF& room, Qt::Orientation orientation) {
    const auto count = static_cast<double>(std::ranges::count(charts_, insets, isInset));
    QRectF frame = room;
    orientation == Qt::Horizontal ? frame.setWidth(room.width() / std::max(count, 1.0))
                                  : frame.setHeight(room.height() / std::max(count, 1.0));
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        if (isInset(charts_[index]) != insets)
            continue;
        frames_[index] = frame;
        frame.moveTopLeft(orientation == Qt::Horizontal ? frame.topRight() : frame.bottomLeft());
    }
}

ChartView ChartLayout::viewOf(std::size_t chart, const Theme& theme, double time) const {
    const QRectF area = frames_[chart].adjusted(line_, (linesOfTrim - 0.6) * line_, -line_, -0.6 * line_);
    return {{area.topLeft(), area.size().expandedTo({line_, line_})}, theme, line_, time};
}

void ChartLayout::paint(QPainter& painter, const Theme& theme, double time,
                        std::optional<Cell> hovered) const {
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        ChartView view = viewOf(index, theme, time);
        view.hovered = hovered;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        view.write(painter, {view.area.left(), view.area.top() - 1.3 * line_, view.area.width(), line_},
                   Qt::AlignLeft, charts_[index].name, theme.text, true);
        charts_[index].paint(painter, view);
        painter.restore();
    }
}

std::optional<ChartSpot> ChartLayout::spotAt(QPointF point, double time) const {
    for (std::size_t index = 0; index < charts_.size(); ++index)
        if (frames_[index].contains(point))
            return charts_[index].spotAt ? charts_[index].spotAt(viewOf(index, {}, time), point)
                                         : ChartSpot{};
    return std::nullopt;
}

} // namespace triptych::ui
