#include "ui/ghosts/check/plan_panel.h"

#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/route_painter.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace triptych::ui {
namespace {

/// In degrees, on the way from one step's heading to the next; nothing if either is not known.
std::optional<double> angleOfHeading(const std::string& headings, double time) {
    const auto wayAt = [&](double step) {
        return ghosts::wayOf(headings[std::min(static_cast<std::size_t>(step), headings.size() - 1)]);
    };
    const auto angleOf = [](Cell way) { return std::atan2(way.y, way.x) * 180 / std::numbers::pi; };
    const Cell from = wayAt(std::floor(time));
    const Cell to = wayAt(std::ceil(time));
    if (from == Cell{} || to == Cell{})
        return std::nullopt;
    return angleOf(from) + std::remainder(angleOf(to) - angleOf(from), 360) * (time - std::floor(time));
}

/// An arrowhead on the side that each ghost faces.
Layer headingsLayer(const Cast& cast, const ghosts::SharedPlan& opened) {
    return {[cast, opened](QPainter& painter, const Viewport& view, double time) {
                const double side = view.cell.height();
                const QPolygonF arrowhead{QPointF(0.62, 0) * side, QPointF(0.38, 0.17) * side,
                                          QPointF(0.38, -0.17) * side};
                painter.setPen(QPen(view.theme.canvas, 1));
                painter.setBrush(view.theme.text);
                for (int ghost = 0; ghost < cast.count(); ++ghost) {
                    const QPointF centre = pointOfPlace(view, cast.placeOf(ghost, time));
                    const auto angle = angleOfHeading(opened->headings[ghost], time);
                    if (!angle || !view.area.contains(centre))
                        continue;
                    painter.setOpacity(cast.presenceOf(ghost, time));
                    painter.drawPolygon(
                        QTransform().translate(centre.x(), centre.y()).rotate(*angle).map(arrowhead));
                }
            },
            Layer::Role::Answer, tr("Headings")};
}

} // namespace

Panel panelOfPlan(const PlanOnStage& shown, const std::vector<int>& selected) {
    constexpr std::size_t mostFrames = 64;
    const Cast& cast = shown.cast;
    Layers layers{floorLayer({cast.house})};
    if (cast.playback)
        layers.push_back(selected.empty() ? trailsLayer(cast) : routeLayer(cast, selected.front()));
    layers.push_back(goalsLayer(cast));
    for (std::size_t index = 0; index < std::min(selected.size(), mostFrames); ++index)
        layers.push_back(selectionLayer(cast, selected[index]));
    layers.push_back(ghostsLayer(cast));
    if (cast.playback && !selected.empty())
        layers.push_back(waitsLayer(cast, selected.front()));
    if (cast.playback && shown.opened && shown.opened->turns())
        layers.push_back(headingsLayer(cast, shown.opened));
    if (cast.playback && shown.study)
        layers.push_back(faultsLayer({shown.study, &shown.study->inspection.faults}));

    HouseScene::Remarks remarks;
    if (cast.terms && cast.terms->isRowFirst)
        remarks.onCell = [](Cell place, int) { return tr("row %1, column %2").arg(place.y).arg(place.x); };
    Panel panel{std::make_shared<const HouseScene>(cast, std::move(layers), std::move(remarks)), cast.steps(),
                shown.title};
    if (cast.playback)
        panel.subtitle = [totals = tr("%1, sum of costs %2")
                                       .arg(HouseTexts::steps(panel.steps))
                                       .arg(cast.playback->sumOfCosts())](int) { return totals; };
    return panel;
}

} // namespace triptych::ui
