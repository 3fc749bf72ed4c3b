#include "ui/widgets/legend.h"

#include <QPainter>

namespace triptych::ui {
namespace {

constexpr int legendMargin = 6;
constexpr int legendGap = 18;

} // namespace

Legend::Item Legend::swatch(const QString& text, Ink ink) {
    return {text, [ink = std::move(ink)](QPainter& painter, const QRectF& area, const Theme& theme) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(ink(theme));
                painter.drawRoundedRect(area, 3, 3);
            }};
}

Legend::Item Legend::ramp(const QString& text, std::function<QColor(const Theme&, double)> inkAt) {
    return {text,
            [inkAt = std::move(inkAt)](QPainter& painter, const QRectF& area, const Theme& theme) {
                QLinearGradient colours(area.topLeft(), area.topRight());
                for (int stop = 0; stop <= 8; ++stop)
                    colours.setColorAt(stop / 8.0, inkAt(theme, stop / 8.0));
                painter.setPen(Qt::NoPen);
                painter.setBrush(colours);
                painter.drawRoundedRect(area, 3, 3);
            },
            3.5};
}

Legend::Legend() {
    setAccessibleName(tr("Legend"));
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::present(std::vector<Item> items) {
    const int heightBefore = heightForWidth(width());
    items_ = std::move(items);
    QStringList texts;
    for (const Item& item : items_)
        texts.append(item.text);
    setAccessibleDescription(texts.join("; "));
    if (heightForWidth(width()) != heightBefore)
        updateGeometry();
    update();
}

double Legend::indentOf(const Item& item) const {
    return item.mark ? item.markWidth * fontMetrics().height() + 6 : 0;
}

std::vector<QRectF> Legend::arrange(int width) const {
    const int line = fontMetrics().height() + 2;
    std::vector<QRectF> places;
    std::size_t rowStart = 0;
    QPointF next;
    const auto centreRow = [&] {
        for (; rowStart < places.size(); ++rowStart)
            places[rowStart].translate(std::max(0.0, width - next.x() + legendGap) / 2, 0);
        next = {0, next.y() + line};
    };
    for (const Item& item : items_) {
        const double length = indentOf(item) + fontMetrics().horizontalAdvance(item.text) + 1;
        if (next.x() > 0 && next.x() + length > width - 2 * legendMargin)
            centreRow();
        places.emplace_back(next, QSizeF(length, line));
        next.rx() += length + legendGap;
    }
    centreRow();
    return places;
}

int Legend::heightForWidth(int width) const {
    const std::vector<QRectF> places = arrange(width);
    return (places.empty() ? fontMetrics().height() + 2 : qRound(places.back().bottom())) + legendMargin;
}

void Legend::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRectF> places = arrange(width());
    const int line = fontMetrics().height();
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const Item& item = items_[index];
        const QRectF& place = places[index];
        if (item.mark) {
            painter.save();
            item.mark(painter,
                      {place.left(), place.center().y() - 0.425 * line, item.markWidth * line, 0.85 * line},
                      theme);
            painter.restore();
        }
        painter.setPen(theme.mutedText);
        painter.drawText(place.adjusted(indentOf(item), 0, 0, 0), Qt::AlignVCenter, item.text);
    }
}

} // namespace triptych::ui
