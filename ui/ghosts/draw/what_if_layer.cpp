#include "ui/ghosts/draw/what_if_layer.h"

#include "core/ghosts/wording.h"
#include "ui/widgets/tags.h"

#include <QPainter>

namespace triptych::ui {
namespace {

// Blue and orange differ under every common kind of colour blindness, and the signs say the same.
QColor inkOfFewer(double strength) {
    return mix(0xCDE8FA, 0x56B4E9, strength);
}

QColor inkOfMore(double strength) {
    return mix(0xFCE3B4, 0xF0A020, strength);
}

void drawNoPlan(QPainter& painter, const QRectF& tile, const Theme& theme) {
    const double arm = tile.height() * 0.17;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(theme.surface, theme.mutedText, theme.isDark ? 0.35 : 0.2));
    painter.drawEllipse(tile.center(), 2.4 * arm, 2.4 * arm);
    painter.setPen(QPen(theme.text, std::max(1.0, arm / 2.6), Qt::SolidLine, Qt::RoundCap));
    for (const QPointF stroke : {QPointF(arm, arm), QPointF(arm, -arm)})
        painter.drawLine(tile.center() - stroke, tile.center() + stroke);
}

} // namespace

Layer whatIfLayer(std::shared_ptr<const ghosts::WhatIf> whatIf) {
    double largest = 1;
    for (const ghosts::Toggle& toggle : whatIf->toggles)
        if (toggle.status == Status::Optimal)
            largest = std::max<double>(largest, std::abs(toggle.steps - whatIf->steps));
    return {[whatIf = std::move(whatIf), largest](QPainter& painter, const Viewport& view, double) {
                const double inset = view.cell.height() >= 10 ? view.cell.height() * 0.12 : 0;
                for (const ghosts::Toggle& toggle : whatIf->toggles) {
                    const QRectF tile = view.rectOf(toggle.cell).adjusted(inset, inset, -inset, -inset);
                    if (!tile.intersects(view.area))
                        continue;
                    const int change = toggle.steps - whatIf->steps;
                    const QColor ink = toggle.status != Status::Optimal       ? QColor(0xB9B6C8)
                                       : whatIf->status == Status::Impossible ? inkOfFewer(0.7)
                                       : change < 0                           ? inkOfFewer(-change / largest)
                                                                              : inkOfMore(change / largest);
                    if (inset == 0) {
                        if (isProved(toggle.status))
                            painter.fillRect(QRectF(tile.topLeft(), tile.size().expandedTo({2, 2})),
                                             toggle.status == Status::Impossible ? view.theme.text : ink);
                    } else if (toggle.status == Status::Impossible) {
                        drawNoPlan(painter, tile.adjusted(inset, inset, -inset, -inset), view.theme);
                    } else {
                        const QString mark =
                            QString::fromStdString(ghosts::markOf(toggle, *whatIf)).replace('-', u'−');
                        painter.setPen(Qt::NoPen);
                        painter.setBrush(ink);
                        painter.drawRoundedRect(tile, 1.5 * inset, 1.5 * inset);
                        painter.setFont(
                            cellFont(view, std::min(0.38, 0.92 / static_cast<double>(mark.size()))));
                        painter.setPen(QColor(0x1E1A33));
                        if (painter.font().pixelSize() >= 6)
                            painter.drawText(tile, Qt::AlignCenter | Qt::TextDontClip, mark);
                    }
                }
            },
            Layer::Role::Answer, tr("What if")};
}

std::vector<Legend::Item> legendOf(const ghosts::WhatIf& whatIf) {
    std::vector<Legend::Item> items{{tr("If toggled:")}};
    if (whatIf.status == Status::Impossible)
        items.push_back(
            Legend::swatch(tr("a plan of so many steps"), [](const Theme&) { return inkOfFewer(0.7); }));
    else
        items.insert(items.end(),
                     {Legend::swatch(tr("fewer steps"), [](const Theme&) { return inkOfFewer(1); }),
                      Legend::swatch(tr("more steps"), [](const Theme&) { return inkOfMore(1); }),
                      {tr("impossible"), [](QPainter& painter, const QRectF& area, const Theme& theme) {
                           drawNoPlan(painter, area.adjusted(-2, -2, 2, 2), theme);
                       }}});
    if (!whatIf.isComplete())
        items.push_back(Legend::swatch(tr("not proved within the limits"),
                                       [](const Theme&) { return QColor(0xB9B6C8); }));
    return items;
}

} // namespace triptych::ui
