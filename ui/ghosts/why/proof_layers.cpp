#include "ui/ghosts/why/proof_layers.h"

#include "core/ghosts/wording.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/route_painter.h"
#include "ui/widgets/tags.h"

#include <QCoreApplication>
#include <QPainter>

namespace triptych::ui {

Layer meltingGhostsLayer(Cast cast) {
    return {[figures = ghostsLayer(std::move(cast))](QPainter& painter, const Viewport& view, double time) {
                if (time >= 1)
                    return;
                painter.setOpacity(1 - time);
                figures.paint(painter, view, 0);
            },
            Layer::Role::Content, Layer::tr("Ghosts")};
}

Layer goalFramesLayer(Cast cast) {
    return {[cast = std::move(cast)](QPainter& painter, const Viewport& view, double) {
                const HouseInks inks(view.theme);
                const double side = std::max(view.cell.height(), 8.0);
                for (int member = 0; member < cast.count(); ++member) {
                    const int ghost = cast.ghost(member);
                    QRectF frame(0, 0, 0.92 * side, 0.92 * side);
                    frame.moveCenter(view.centreOf(cast.house->ghosts[ghost].goal));
                    painter.setPen(QPen(inks.lineOf(ghost), std::max(1.5, side / 18)));
                    painter.setBrush(Qt::NoBrush);
                    painter.drawRoundedRect(frame, 0.17 * side, 0.17 * side);
                    if (side < 22)
                        continue;
                    QRectF badge(0, 0, 0.38 * side, 0.38 * side);
                    badge.moveCenter(frame.topLeft() + QPointF(0.1, 0.1) * side);
                    painter.setBrush(inks.lineOf(ghost));
                    painter.drawEllipse(badge);
                    const QString name = nameOfGhost(ghost).toUpper();
                    painter.setFont(
                        cellFont(view, name.size() == 1 ? 0.29 : 0.4 / static_cast<double>(name.size())));
                    painter.setPen(view.theme.surface);
                    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, name);
                }
            },
            Layer::Role::Content, Layer::tr("Goals")};
}

Layer clashLayer(std::shared_ptr<const ghosts::OnTime> onTime) {
    return {[onTime = std::move(onTime)](QPainter& painter, const Viewport& view, double time) {
                constexpr int mostMarks = 40;
                const double shown = std::min(1.0, time + 2 - static_cast<double>(onTime->counts.size()));
                if (shown <= 0)
                    return;
                const double radius = std::max(10.0, view.cell.height() * 0.42);
                for (int index = std::min<int>(static_cast<int>(onTime->clashes.size()), mostMarks) - 1;
                     index >= 0; --index) {
                    const ghosts::Clash& clash = onTime->clashes[index];
                    const QPointF centre = (view.centreOf(clash.cell) + view.centreOf(clash.otherCell)) / 2;
                    painter.setOpacity(shown);
                    if (index > 0) {
                        painter.setPen(
                            QPen(view.theme.danger, std::max(2.0, radius / 8), Qt::SolidLine, Qt::RoundCap));
                        for (const QPointF arm : {QPointF(radius, radius) / 3, QPointF(radius, -radius) / 3})
                            painter.drawLine(centre - arm, centre + arm);
                        continue;
                    }
                    Stamp::trace(painter, centre, [&](QPainter& target) {
                        GhostPainter::drawFaultMark(target, view.theme, radius);
                    });
                    const QString text = QCoreApplication::translate("ProofLayers", "%1 and %2 collide")
                                             .arg(nameOfGhost(clash.first), nameOfGhost(clash.second));
                    drawTag(painter, view, tagFrame(view, centre - QPointF(0, radius / 3), text), text,
                            view.theme.danger);
                }
            },
            Layer::Role::Answer, Layer::tr("Clashes")};
}

Layer milestonesLayer(Cast cast, int deadline) {
    return {[cast = std::move(cast), deadline](QPainter& painter, const Viewport& view, double) {
                const int ghost = cast.ghost(0);
                const ghosts::Path& way = cast.pathOf(ghost);
                const double radius = std::max(8.0, view.cell.height() * 0.3);
                const int every =
                    view.cell.height() >= 20 ? 1 : 10 * static_cast<int>(1 + 4 / view.cell.height());
                const int steps = static_cast<int>(way.size()) - 1;
                painter.setFont(cellFont(view, radius * (steps < 100 ? 1.05 : 0.8) / view.cell.height()));
                std::vector<QRectF> discs;
                std::vector<int> inView;
                for (int step = every; step < steps; step += every)
                    if (view.area.intersects(view.rectOf(way[step])))
                        inView.push_back(step);
                constexpr std::size_t mostDiscs = 100;
                for (std::size_t index = 0; index < inView.size(); index += 1 + inView.size() / mostDiscs) {
                    const int step = inView[index];
                    QRectF& disc = discs.emplace_back(0, 0, 2 * radius, 2 * radius);
                    disc.moveCenter(view.centreOf(way[step]));
                    painter.setPen(
                        QPen(step > deadline ? view.theme.danger : HouseInks(view.theme).lineOf(ghost), 1.5));
                    painter.setBrush(view.theme.surface);
                    painter.drawEllipse(disc);
                    painter.setPen(step > deadline ? view.theme.danger : view.theme.text);
                    painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, QString::number(step));
                }
                const QString text = QCoreApplication::translate("ProofLayers", "home at step %1").arg(steps);
                drawTag(painter, view, tagFrameClearOf(discs, view, view.centreOf(way.back()), text), text,
                        view.theme.danger);
            },
            Layer::Role::Answer, Layer::tr("Step numbers")};
}

Layer delaysLayer(Cast cast, std::vector<ghosts::Delay> delays) {
    return {[cast = std::move(cast), delays = std::move(delays)](QPainter& painter, const Viewport& view,
                                                                 double time) {
                std::vector<QRectF> taken;
                for (const ghosts::Delay& delay : delays) {
                    if (time <= delay.from || time > delay.to ||
                        (delay.makesWayFor.empty() && cast.count() > 3))
                        continue;
                    const QString text =
                        nameOfGhost(delay.ghost) + ' ' + QString::fromStdString(ghosts::phraseOf(delay));
                    QRectF frame = tagFrame(view, pointOfPlace(view, cast.placeOf(delay.ghost, time)), text);
                    while (std::ranges::any_of(taken,
                                               [&](const QRectF& other) { return other.intersects(frame); }))
                        frame.translate(0, -frame.height() - 3);
                    taken.push_back(frame);
                    drawTag(painter, view, frame, text, HouseInks(view.theme).lineOf(delay.ghost));
                }
            },
            Layer::Role::Answer, Layer::tr("Delays")};
}

} // namespace triptych::ui
