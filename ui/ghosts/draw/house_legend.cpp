#include "ui/ghosts/draw/house_legend.h"

#include "ui/ghosts/ghost_painter.h"

#include <QPainter>

namespace triptych::ui {

HouseLegend::HouseLegend() {
    setAccessibleName(tr("Legend"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void HouseLegend::present(const HouseLook& look) {
    showsOpenedPlan_ = look.showsOpenedPlan();
    showsRing_ = !look.named.empty();
    busiest_ = look.playback && look.showsHeat ? look.playback->busiest : 0;
    setToolTip(busiest_ > 0
                   ? tr("The steps that ghosts spend on a cell on their way, from 1 to %1").arg(busiest_)
                   : QString());
    setAccessibleDescription(toolTip());
    update();
}

void HouseLegend::paintEvent(QPaintEvent*) {
    constexpr int gap = 12;
    constexpr int swatchWidth = 4;
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int middle = height() / 2;
    int x = 8;
    const auto write = [&](const QString& text, const QColor& colour, int spaceAfter) {
        painter.setPen(colour);
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, text);
        x += fontMetrics().horizontalAdvance(text) + spaceAfter;
    };

    if (showsOpenedPlan_)
        write(tr("Opened plan"), theme.accent, gap);
    if (busiest_ > 0) {
        write("1", theme.mutedText, 5);
        const HouseInks inks(theme);
        for (int level = 1; level <= Playback::hottest; ++level, x += swatchWidth)
            painter.fillRect(x, middle - 5, swatchWidth, 10, inks.heat[level]);
        x += 5;
        write(busiest_ == 1 ? tr("1 step here") : tr("%L1 steps here").arg(busiest_), theme.mutedText, gap);
    }
    const QString ringText = tr("in the reason");
    if (showsRing_ && x + 20 + fontMetrics().horizontalAdvance(ringText) <= width()) {
        GhostPainter::drawReasonRing(painter, theme, QPoint(x + 7, middle), 7);
        x += 20;
        write(ringText, theme.mutedText, gap);
    }
}

} // namespace triptych::ui
