#include "ui/tree/grow/growth_chart.h"

#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace triptych::ui {

GrowthChart::GrowthChart(Measures measures) : measures_(measures) {
    setAccessibleName(measures == Measures::Cells ? tr("Chart of branches and fruit")
                                                  : tr("Chart of height and width"));
    setCursor(Qt::PointingHandCursor);
    setMinimumHeight(5 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GrowthChart::present(const tree::Tree& grown, int season) {
    tree_ = grown;
    season_ = season;
    setAccessibleDescription(labelOf(0) + ", " + labelOf(1));
    update();
}

std::array<int, 2> GrowthChart::valuesAt(int season) const {
    const tree::Census& census = tree_->history().censuses[season];
    return measures_ == Measures::Cells ? std::array{census.branches, census.fruit}
                                        : std::array{census.height(), census.width()};
}

QString GrowthChart::labelOf(int series) const {
    const std::array names{tr("Branches %L1"), tr("Fruit %L1"), tr("Height %L1"), tr("Width %L1")};
    return names[2 * static_cast<int>(measures_) + series].arg(valuesAt(season_)[series]);
}

QRectF GrowthChart::plotArea() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(4, line + 6, -4, -line - 1);
}

void GrowthChart::paintEvent(QPaintEvent*) {
    if (!tree_)
        return;
    const Theme theme = Theme::current();
    const QRectF plot = plotArea();
    const int last = tree_->lastSeason();
    int peak = 1;
    for (int season = 0; season <= last; ++season)
        peak = std::max(peak, std::ranges::max(valuesAt(season)));
    const auto pointOf = [&](int season, int series) {
        return QPointF(plot.left() + plot.width() * season / std::max(last, 1),
                       plot.bottom() - plot.height() * valuesAt(season)[series] / peak);
    };

    QPainter painter(this);
    painter.fillRect(plot, theme.canvas);
    painter.setPen(theme.border);
    painter.drawRect(plot);
    painter.setPen(theme.mutedText);
    painter.drawText(plot.adjusted(4, 1, 0, 0), Qt::AlignTop, QString("%L1").arg(peak));
    const QRectF axis(plot.bottomLeft(), QPointF(plot.right(), height()));
    painter.drawText(axis, Qt::AlignBottom, "0");
    painter.drawText(axis, Qt::AlignBottom | Qt::AlignRight, tr("season %1").arg(last));
    const double cursor = pointOf(season_, 0).x();
    painter.drawLine(QLineF(cursor, plot.top(), cursor, plot.bottom()));

    painter.setRenderHint(QPainter::Antialiasing);
    const std::array colours{theme.success, theme.danger, theme.accent, theme.warning};
    const int samples = qBound(1, last, 120);
    for (const int series : {0, 1}) {
        const QColor colour = colours[2 * static_cast<int>(measures_) + series];
        QPolygonF line;
        for (int sample = 0; sample <= samples; ++sample)
            line.append(pointOf(sample * last / samples, series));
        const QRectF key(plot.left() + series * plot.width() / 2, 0, plot.width() / 2,
                         fontMetrics().height());
        painter.setPen(QPen(colour, 2, series == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        painter.drawPolyline(line);
        painter.drawLine(QLineF(key.left(), key.center().y(), key.left() + 20, key.center().y()));
        painter.setPen(QPen(colour, 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(pointOf(season_, series));
        painter.setPen(theme.text);
        painter.drawText(key.adjusted(26, 0, 0, 0), labelOf(series));
    }
}

void GrowthChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void GrowthChart::mouseMoveEvent(QMouseEvent* event) {
    if (tree_)
        emit seasonChosen(
            qRound((event->position().x() - plotArea().left()) / plotArea().width() * tree_->lastSeason()));
}

} // namespace triptych::ui
