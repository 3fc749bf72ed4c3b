#include "ui/ghosts/house_scene.h"

#include "ui/ghosts/floor_painter.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_edits.h"
#include "ui/ghosts/route_painter.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace triptych::ui {
namespace {

/// However far out the view is, a ghost stays large enough to find.
constexpr double smallestGhost = 6;
/// More rings than these would pick out nobody.
constexpr std::size_t mostRings = 64;

double ringRadius(const Viewport& view) {
    return std::max(12.0, view.cell.height() * 0.58);
}

/// A ring around the origin, with a cross on its rim.
void drawFaultMark(QPainter& painter, const Theme& theme, double radius) {
    const double arm = std::max(2.0, radius * 0.13);
    const QPointF badge = QPointF(radius, -radius) * 0.72;
    painter.setPen(QPen(theme.danger, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setBrush(theme.danger);
    painter.drawEllipse(badge, 2 * arm, 2 * arm);
    painter.setPen(QPen(theme.surface, arm * 0.6, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF stroke : {QPointF(arm, arm), QPointF(arm, -arm)})
        painter.drawLine(badge - stroke, badge + stroke);
}

} // namespace

HouseScene::HouseScene(ghosts::SharedHouse house, HouseLook look)
    : house_(std::move(house)), look_(std::move(look)) {}

QPointF HouseScene::placeOf(int ghost, double time) const {
    if (look_.playback)
        return placeOnPath(look_.playback->plan->paths[ghost], time);
    const Cell start = house_->ghosts[ghost].start;
    return QPoint(start.x, start.y);
}

Cell HouseScene::cellOf(int ghost, double time) const {
    const QPoint place = placeOf(ghost, qRound(time)).toPoint();
    return {place.x(), place.y()};
}

std::optional<int> HouseScene::ghostAt(Cell place, double time) const {
    for (int ghost = house_->ghostCount() - 1; ghost >= 0; --ghost)
        if (cellOf(ghost, time) == place)
            return ghost;
    return std::nullopt;
}

QRect HouseScene::bounds(double) const {
    return {0, 0, house_->size().width, house_->size().height};
}

QString HouseScene::caption(int step) const {
    return tr("Step %1").arg(step);
}

QString HouseScene::describe(Cell place, double time) const {
    QStringList parts;
    if (const auto ghost = ghostAt(place, time))
        parts.append(tr("ghost %1").arg(nameOfGhost(*ghost)));
    if (const auto owner = ownerOf(*house_, &ghosts::Ghost::goal, place))
        parts.append(tr("goal of %1").arg(nameOfGhost(*owner)));
    parts.append(Scene::describe(place, time));
    return parts.join(" · ");
}

void HouseScene::paint(QPainter& painter, const Viewport& view, double time) const {
    const HouseInks inks(view.theme);
    const Playback* playback = look_.playback.get();
    paintHouseFloor(painter, view, inks,
                    {house_->walls, playback && look_.showsHeat ? &playback->heat : nullptr,
                     look_.survey && look_.shownMarks != 0 ? &look_.survey->marks : nullptr,
                     look_.shownMarks});

    std::optional<RoutePainter> routes;
    if (playback)
        routes.emplace(painter, view, inks, *playback, time);
    if (routes && look_.showsTrails && !look_.selected)
        routes->drawTrails();
    if (routes && look_.selected)
        routes->drawRoute(*look_.selected);

    const double side = std::max(view.cell.height(), smallestGhost);
    const QRectF near = view.area.adjusted(-side, -side, side, side);
    GhostPainter figures(painter, inks, side, house_->ghostCount());
    for (int ghost = 0; ghost < house_->ghostCount(); ++ghost)
        if (const QPointF centre = view.centreOf(house_->ghosts[ghost].goal); near.contains(centre))
            figures.drawGoal(ghost, centre);
    paintRings(painter, view, time);
    for (int ghost = 0; ghost < house_->ghostCount(); ++ghost) {
        const QPointF place = placeOf(ghost, time);
        if (const QPointF centre = pointOfPlace(view, place); near.contains(centre)) {
            const QPointF way = placeOf(ghost, time + 0.7) - place;
            figures.drawGhost(ghost, centre, way / std::max(0.5, way.manhattanLength()));
        }
    }

    if (routes && look_.selected)
        routes->drawWaits(*look_.selected);
    if (look_.showsOpenedPlan())
        paintFaults(painter, view, time);
}

void HouseScene::paintRings(QPainter& painter, const Viewport& view, double time) const {
    const double radius = ringRadius(view);
    if (look_.named.size() <= mostRings)
        for (const int ghost : look_.named)
            GhostPainter::drawReasonRing(painter, view.theme, pointOfPlace(view, placeOf(ghost, time)),
                                         radius);
    if (!look_.selected)
        return;
    painter.setPen(QPen(view.theme.isDark ? view.theme.accent : view.theme.accent.lighter(125), 2.5));
    painter.setBrush(withAlpha(view.theme.accent, 0.15));
    for (const QPointF centre : {pointOfPlace(view, placeOf(*look_.selected, time)),
                                 view.centreOf(house_->ghosts[*look_.selected].goal)}) {
        const double reach = radius * 0.9;
        painter.drawRoundedRect(QRectF(centre, centre).adjusted(-reach, -reach, reach, reach), reach / 3,
                                reach / 3);
    }
}

void HouseScene::paintFaults(QPainter& painter, const Viewport& view, double time) const {
    const double radius = ringRadius(view);
    const double reach = 1.2 * radius + 2;
    const QRectF frame(-reach, -reach, 2 * reach, 2 * reach);
    std::set<Cell> marked;
    Stamp mark;
    for (const ghosts::Fault& fault :
         std::ranges::equal_range(look_.survey->faults, qRound(time), {}, &ghosts::Fault::step)) {
        const QPointF centre = view.centreOf(fault.cell);
        if (frame.translated(centre).intersects(view.area) && marked.insert(fault.cell).second)
            mark.print(painter, centre, frame,
                       [&](QPainter& target) { drawFaultMark(target, view.theme, radius); });
    }
}

} // namespace triptych::ui
