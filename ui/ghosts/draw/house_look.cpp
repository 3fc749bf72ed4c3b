#include "ui/ghosts/draw/house_look.h"

#include "ui/ghosts/cause_layers.h"
#include "ui/ghosts/draw/what_if_layer.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/route_painter.h"

namespace triptych::ui {
namespace {

/// Whole routes in full colour, whatever the time.
Layer previewedRoutesLayer(const Cast& cast) {
    return {[trails = trailsLayer(cast), end = cast.playback->plan->steps()](
                QPainter& painter, const Viewport& view, double) { trails.paint(painter, view, end); },
            Layer::Role::Aid};
}

/// The selected ghost's route, but all routes in a picture that leaves the selection out.
Layer selectedRouteLayer(const Cast& cast, int ghost) {
    Layer layer = routeLayer(cast, ghost);
    layer.paint = [route = layer.paint, trails = trailsLayer(cast).paint](QPainter& painter,
                                                                          const Viewport& view, double time) {
        (view.showsAids ? route : trails)(painter, view, time);
    };
    return layer;
}

QString whatIfOn(const ghosts::House& house, const ghosts::WhatIf& whatIf, Cell place) {
    const auto toggle = std::ranges::find(whatIf.toggles, place, &ghosts::Toggle::cell);
    if (toggle == whatIf.toggles.end())
        return {};
    return (house.walls[place] ? tr("if opened: %1") : tr("if walled up: %1"))
        .arg(toggle->status == Status::Optimal      ? HouseTexts::steps(toggle->steps)
             : toggle->status == Status::Impossible ? tr("impossible")
                                                    : tr("not proved"));
}

} // namespace

std::shared_ptr<const HouseScene> sceneOf(const ghosts::SharedHouse& house, const HouseLook& look) {
    const Cast cast{house, look.playback};
    HouseFloor floor{.house = house, .shownMarks = look.shownMarks};
    if (look.playback && look.showsHeat)
        floor.heat = {look.playback, &look.playback->heat};
    if (look.survey && look.shownMarks != 0)
        floor.marks = {look.survey, &look.survey->marks};

    Layers layers{floorLayer(floor, Layer::Role::Aid)};
    if (look.playback && look.selected && !look.whatIf.preview)
        layers.push_back(look.showsTrails ? selectedRouteLayer(cast, *look.selected)
                                          : routeLayer(cast, *look.selected));
    else if (look.playback && look.showsTrails && !look.whatIf.preview)
        layers.push_back(trailsLayer(cast));
    if (look.deadlock && !look.whatIf.whatIf)
        layers.push_back(deadlockLayer(*look.deadlock, Layer::Role::Aid));
    HouseScene::Remarks remarks;
    if (const auto& whatIf = look.whatIf.whatIf) {
        layers.push_back(whatIfLayer(whatIf));
        remarks.onCell = [house, whatIf](Cell place, int) { return whatIfOn(*house, *whatIf, place); };
    }
    if (look.whatIf.preview)
        layers.push_back(previewedRoutesLayer({house, look.whatIf.preview}));
    layers.push_back(goalsLayer(cast));
    layers.push_back(reasonRingsLayer(cast, look.named));
    if (look.selected)
        layers.push_back(selectionLayer(cast, *look.selected));
    layers.push_back(ghostsLayer(cast));
    if (look.playback && look.selected)
        layers.push_back(waitsLayer(cast, *look.selected));
    std::ranges::copy(look.editorMarks, std::back_inserter(layers));
    return std::make_shared<const HouseScene>(cast, std::move(layers), std::move(remarks));
}

std::vector<Legend::Item> legendOf(const HouseLook& look) {
    std::vector<Legend::Item> items = look.whatIf.legend;
    if (look.isSoFar)
        items.push_back({tr("This is the best plan so far.")});
    if (look.playback && look.selected &&
        look.playback->arrivals[*look.selected] > look.playback->moves[*look.selected])
        items.push_back({tr("waits here so many steps"),
                         [ghost = *look.selected](QPainter& painter, const QRectF& area, const Theme& theme) {
                             drawWaitBadge(painter, theme, area.center(), 16, 1,
                                           HouseInks(theme).lineOf(ghost));
                         },
                         1.7});
    if (look.deadlock && !look.whatIf.whatIf)
        items.push_back(legendOf(*look.deadlock));
    if (look.playback && look.showsHeat)
        items.push_back(
            Legend::ramp(tr("ghosts that use a cell, from 1 to %L1").arg(look.playback->busiest),
                         [](const Theme& theme, double level) {
                             return HouseInks(theme).heat[1 + qRound(level * (Playback::hottest - 1))];
                         }));
    if (!look.named.empty())
        items.push_back({look.named.size() == 1 ? tr("the ghost that decides the answer")
                                                : tr("the ghosts that decide the answer"),
                         [](QPainter& painter, const QRectF& area, const Theme& theme) {
                             GhostPainter::drawReasonRing(painter, theme, area.center(), area.height() / 2);
                         }});
    return items;
}

} // namespace triptych::ui
