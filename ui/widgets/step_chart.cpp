#include "ui/widgets/step_chart.h"

#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

StepChart::StepChart(const QString& name) {
    setAccessibleName(name);
    setCursor(Qt::PointingHandCursor);
    setMinimumHeight(5 * fontMetrics().height());
    setMaximumHeight(11 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void StepChart::present(std::vector<std::int64_t> counts, int lastStep, const QString& axisEnd) {
    counts_ = std::move(counts);
    lastStep_ = lastStep;
    axisEnd_ = axisEnd;
    update();
}

void StepChart::showStep(int step) {
    step_ = step;
    update();
}

QRectF StepChart::plotArea() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(4, line + 2, -4, -line - 4);
}

void StepChart::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    const QRectF plot = plotArea();
    QPainter painter(this);
    painter.setPen(theme.border);
    painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()));
    if (counts_.empty())
        return;
    painter.setPen(theme.mutedText);
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignBottom, "0");
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignBottom | Qt::AlignRight, axisEnd_);

    painter.setRenderHint(QPainter::Antialiasing);
    const double peak = std::log1p(static_cast<double>(std::max<std::int64_t>(std::ranges::max(counts_), 1)));
    const double pitch = plot.width() / (lastStep_ + 1);
    const double gap = pitch >= 4 ? pitch / 8 : 0;
    const auto barOf = [&](int step) {
        const double height = plot.height() * std::log1p(static_cast<double>(counts_[step])) / peak;
        return QRectF(plot.left() + step * pitch + gap, plot.bottom() - height, pitch - 2 * gap, height);
    };
    const int last = static_cast<int>(counts_.size()) - 1;
    const int now = std::min(step_, last);
    for (int step = 0; step <= last; ++step)
        painter.fillRect(barOf(step), mix(theme.surface, theme.accent,
                                          step == now  ? 1
                                          : step < now ? 0.55
                                                       : 0.25));
    if (counts_.back() == 0) {
        const QPointF centre = barOf(last).center() - QPointF(0, 6);
        painter.setPen(QPen(theme.danger, 2, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(3, 3), QPointF(3, -3)})
            painter.drawLine(centre - arm, centre + arm);
    }

    const QString label = QString("%L1").arg(counts_[now]);
    QRectF tag(0, 0, fontMetrics().horizontalAdvance(label) + 2, fontMetrics().height());
    tag.moveLeft(std::clamp(barOf(now).center().x() - tag.width() / 2, 0.0, width() - tag.width()));
    painter.setPen(counts_[now] == 0 ? theme.danger : theme.text);
    painter.drawText(tag, Qt::AlignCenter, label);
    painter.setPen(QPen(theme.mutedText, 1, Qt::DotLine));
    painter.drawLine(QLineF(barOf(now).center().x(), tag.bottom(), barOf(now).center().x(),
                            std::max(tag.bottom(), barOf(now).top() - (counts_[now] == 0 ? 12 : 0))));
}

void StepChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void StepChart::mouseMoveEvent(QMouseEvent* event) {
    const QRectF plot = plotArea();
    emit stepChosen(static_cast<int>((event->position().x() - plot.left()) / plot.width() * (lastStep_ + 1)));
}

} // namespace triptych::ui
