#include "ui/ghosts/house_layers.h"

#include "ui/ghosts/ghost_painter.h"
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

/// Calls `draw(figures, ghost, centre)` for each ghost whose `centreOf(ghost)` is in view.
void drawFigures(QPainter& painter, const Viewport& view, const Cast& cast, const auto& centreOf,
                 const auto& draw) {
    const HouseInks inks(view.theme);
    const double side = std::max(view.cell.height(), smallestGhost);
    const QRectF near = view.area.adjusted(-side, -side, side, side);
    GhostPainter figures(painter, inks, side, cast.house->ghostCount(), cast.terms.get());
    for (int member = 0; member < cast.count(); ++member)
        if (const QPointF centre = centreOf(cast.ghost(member)); near.contains(centre))
            draw(figures, cast.ghost(member), centre);
}

} // namespace

Layer floorLayer(HouseFloor floor, Layer::Role marksRole) {
    return {[floor = std::move(floor), marksRole](QPainter& painter, const Viewport& view, double) {
        const bool showsMarks = marksRole == Layer::Role::Aid ? view.showsAids : view.showsAnswer;
        paintHouseFloor(painter, view,
                        {floor.house, view.showsAnswer ? floor.heat : nullptr,
                         showsMarks ? floor.marks : nullptr, floor.shownMarks});
    }};
}

Layer trailsLayer(Cast cast) {
    return {[cast = std::move(cast)](QPainter& painter, const Viewport& view, double time) {
                RoutePainter(painter, view, cast, time).drawTrails();
            },
            Layer::Role::Answer, tr("Routes")};
}

Layer routeLayer(Cast cast, int ghost) {
    return {[cast = std::move(cast), ghost](QPainter& painter, const Viewport& view, double time) {
                RoutePainter(painter, view, cast, time).drawRoute(ghost);
            },
            Layer::Role::Answer, tr("Routes")};
}

Layer waitsLayer(Cast cast, int ghost) {
    return {[cast = std::move(cast), ghost](QPainter& painter, const Viewport& view, double time) {
                RoutePainter(painter, view, cast, time).drawWaits(ghost);
            },
            Layer::Role::Answer, tr("Waits")};
}

Layer goalsLayer(Cast cast) {
    return {
        [cast = std::move(cast)](QPainter& painter, const Viewport& view, double) {
            drawFigures(
                painter, view, cast, [&](int ghost) { return view.centreOf(cast.house->ghosts[ghost].goal); },
                [](GhostPainter& figures, int ghost, QPointF centre) { figures.drawGoal(ghost, centre); });
        },
        Layer::Role::Content, tr("Goals")};
}

Layer ghostsLayer(Cast cast) {
    return {[cast = std::move(cast)](QPainter& painter, const Viewport& view, double time) {
                drawFigures(
                    painter, view, cast,
                    [&](int ghost) { return pointOfPlace(view, cast.placeOf(ghost, time)); },
                    [&](GhostPainter& figures, int ghost, QPointF centre) {
                        const QPointF way = cast.placeOf(ghost, time + 0.7) - cast.placeOf(ghost, time);
                        painter.setOpacity(cast.presenceOf(ghost, time));
                        figures.drawGhost(ghost, centre, way / std::max(0.5, way.manhattanLength()));
                    });
            },
            Layer::Role::Content, tr("Ghosts")};
}

Layer reasonRingsLayer(Cast cast, std::vector<int> named) {
    if (named.size() > mostRings)
        named.clear();
    return {[cast = std::move(cast), named = std::move(named)](QPainter& painter, const Viewport& view,
                                                               double time) {
                for (const int ghost : named)
                    GhostPainter::drawReasonRing(
                        painter, view.theme, pointOfPlace(view, cast.placeOf(ghost, time)), ringRadius(view));
            },
            Layer::Role::Aid};
}

Layer selectionLayer(Cast cast, int ghost) {
    return {[cast = std::move(cast), ghost](QPainter& painter, const Viewport& view, double time) {
                const double reach = ringRadius(view) * 0.9;
                painter.setPen(
                    QPen(view.theme.isDark ? view.theme.accent : view.theme.accent.lighter(125), 2.5));
                painter.setBrush(withAlpha(view.theme.accent, 0.15));
                for (const QPointF centre : {pointOfPlace(view, cast.placeOf(ghost, time)),
                                             view.centreOf(cast.house->ghosts[ghost].goal)})
                    painter.drawRoundedRect(QRectF(centre, centre).adjusted(-reach, -reach, reach, reach),
                                            reach / 3, reach / 3);
            },
            Layer::Role::Aid};
}

Layer faultsLayer(std::shared_ptr<const std::vector<ghosts::Fault>> faults) {
    return {[faults = std::move(faults)](QPainter& painter, const Viewport& view, double time) {
                const double radius = ringRadius(view);
                const double reach = 1.2 * radius + 2;
                const QRectF frame(-reach, -reach, 2 * reach, 2 * reach);
                std::set<Cell> marked;
                Stamp mark;
                for (const ghosts::Fault& fault :
                     std::ranges::equal_range(*faults, qRound(time), {}, &ghosts::Fault::step)) {
                    const QPointF centre = view.centreOf(fault.cell);
                    if (frame.translated(centre).intersects(view.area) && marked.insert(fault.cell).second)
                        mark.print(painter, centre, frame, [&](QPainter& target) {
                            GhostPainter::drawFaultMark(target, view.theme, radius);
                        });
                }
            },
            Layer::Role::Answer, tr("Faults")};
}

Layers plainLayers(const Cast& cast) {
    Layers layers{floorLayer({cast.house}), goalsLayer(cast), ghostsLayer(cast)};
    if (cast.playback)
        layers.insert(layers.begin() + 1, trailsLayer(cast));
    return layers;
}

} // namespace triptych::ui
