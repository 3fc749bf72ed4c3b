#include "ui/ghosts/why/proof_layers.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/route_painter.h"
#include "ui/widgets/tags.h"

#include <QPainter>

namespace triptych::ui {

Layer meltingGhostsLayer(Cast cast) {
    return {[figures = ghostsLayer(std::move(cast))](QPainter& painter, const Viewport& view, double time) {
                if (time >= 1)
                    return;
                painter.setOpacity(1 - time);
                figures.paint(painter, view, 0);
            },
            Layer::Role::Content, tr("Ghosts")};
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
            Layer::Role::Content, tr("Goals")};
}

Layer positionLayer(Cast cast, std::function<std::vector<Cell>(double time)> cellsAt) {
    return {[cast = std::move(cast), cellsAt = std::move(cellsAt)](QPainter& painter, const Viewport& view,
                                                                   double time) {
                const HouseInks inks(view.theme);
                GhostPainter figures(painter, inks, std::max(view.cell.height(), 8.0), cast.count());
                for (int member = 0; const Cell cell : cellsAt(time))
                    figures.drawGhost(cast.ghost(member++), view.centreOf(cell));
            },
            Layer::Role::Content, tr("Ghosts")};
}

Layer clashLayer(Cast cast, std::shared_ptr<const ghosts::OnTime> onTime) {
    const Layer figures = positionLayer(cast, [onTime](double) { return onTime->lastPosition; });
    return {[cast = std::move(cast), onTime = std::move(onTime), figures](QPainter& painter,
                                                                          const Viewport& view, double time) {
                const double shown = std::min(1.0, time + 2 - static_cast<double>(onTime->counts.size()));
                if (shown <= 0 || onTime->clashes.empty())
                    return;
                const ghosts::Clash& clash = onTime->clashes.front();
                const double side = std::max(view.cell.height(), 12.0);
                const QRectF contested = view.rectOf(clash.cell) | view.rectOf(clash.otherCell);
                painter.setOpacity(shown);
                painter.setPen(Qt::NoPen);
                painter.setBrush(mix(HouseInks(view.theme).floor, view.theme.danger, 0.4));
                painter.drawRoundedRect(contested, side / 6, side / 6);
                figures.paint(painter, view, time);
                painter.setPen(Qt::NoPen);
                painter.setBrush(view.theme.text);
                for (const int ghost : {clash.first, clash.second}) {
                    const Cell from = onTime->lastPosition[cast.memberOf(ghost)];
                    const Cell way = (from == clash.cell ? clash.otherCell : clash.cell) - from;
                    const QPointF ahead = QPointF(way.x, way.y) * side;
                    const QPointF across(-ahead.y(), ahead.x());
                    // In a swap the two arrows lie side by side.
                    const QPointF foot =
                        view.centreOf(from) + 0.38 * ahead + (clash.isSwap() ? 0.26 : 0) * across;
                    painter.drawPolygon(
                        QPolygonF{foot + 0.14 * across, foot + 0.26 * ahead, foot - 0.14 * across});
                }
                const QString text =
                    tr("%1 and %2 collide").arg(nameOfGhost(clash.first), nameOfGhost(clash.second));
                const bool isUpright = onTime->lastPosition[cast.memberOf(clash.first)].y < clash.cell.y ||
                                       onTime->lastPosition[cast.memberOf(clash.second)].y < clash.cell.y;
                const QPointF top(contested.center().x(),
                                  contested.top() + view.cell.height() * (isUpright ? -0.6 : 0.4));
                drawTag(painter, view, tagFrame(view, top, text), text, view.theme.danger);
            },
            Layer::Role::Answer, tr("Clashes")};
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
                const QString text = tr("home at step %1").arg(steps);
                drawTag(painter, view, tagFrameClearOf(discs, view, view.centreOf(way.back()), text), text,
                        view.theme.danger);
            },
            Layer::Role::Answer, tr("Step numbers")};
}

Layer momentsLayer(Cast cast, std::vector<ghosts::Moment> moments) {
    return {
        [cast = std::move(cast), moments = std::move(moments)](QPainter& painter, const Viewport& view,
                                                               double time) {
            std::vector<QRectF> taken;
            for (const ghosts::Moment& moment : moments) {
                if (time <= moment.from || time > std::max(moment.to, moment.step))
                    continue;
                const QString text = (moment.kind == ghosts::Moment::Kind::Ducks   ? tr("lets %1 pass")
                                      : moment.kind == ghosts::Moment::Kind::Waits ? tr("waits for %1")
                                                                                   : tr("makes way for %1"))
                                         .arg(namesOfGhosts(moment.others));
                const auto pointOf = [&](int ghost) { return pointOfPlace(view, cast.placeOf(ghost, time)); };
                const QPointF reach(0.3 * view.cell.width(), 0.3 * view.cell.height());
                for (const int other : moment.others)
                    taken.emplace_back(pointOf(other) - reach, pointOf(other) + reach);
                const QRectF frame = tagFrameClearOf(taken, view, pointOf(moment.ghost), text);
                taken.push_back(frame);
                drawTag(painter, view, frame, text, HouseInks(view.theme).lineOf(moment.ghost));
            }
        },
        Layer::Role::Answer, tr("Delays")};
}

} // namespace triptych::ui
