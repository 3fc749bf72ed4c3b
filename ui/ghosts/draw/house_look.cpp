#include "ui/ghosts/draw/house_look.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"

namespace triptych::ui {

std::shared_ptr<const HouseScene> sceneOf(const ghosts::SharedHouse& house, const HouseLook& look) {
    const Cast cast{house, look.playback};
    HouseFloor floor{.house = house, .shownMarks = look.shownMarks};
    if (look.playback && look.showsHeat)
        floor.heat = {look.playback, &look.playback->heat};
    if (look.survey && look.shownMarks != 0)
        floor.marks = {look.survey, &look.survey->marks};

    Layers layers{floorLayer(floor)};
    if (look.playback && look.selected)
        layers.push_back(routeLayer(cast, *look.selected));
    else if (look.playback && look.showsTrails)
        layers.push_back(trailsLayer(cast));
    layers.push_back(goalsLayer(cast));
    layers.push_back(reasonRingsLayer(cast, look.named));
    if (look.selected)
        layers.push_back(selectionLayer(cast, *look.selected));
    layers.push_back(ghostsLayer(cast));
    if (look.playback && look.selected)
        layers.push_back(waitsLayer(cast, *look.selected));
    if (look.showsOpenedPlan())
        layers.push_back(faultsLayer({look.survey, &look.survey->faults}));
    return std::make_shared<const HouseScene>(cast, std::move(layers));
}

std::vector<Legend::Item> legendOf(const HouseLook& look) {
    std::vector<Legend::Item> items;
    if (look.showsOpenedPlan())
        items.push_back({Legend::tr("This is the opened plan.")});
    if (look.playback && look.showsHeat)
        items.push_back(
            Legend::ramp(Legend::tr("steps spent on a cell, from 1 to %L1").arg(look.playback->busiest),
                         [](const Theme& theme, double level) {
                             return HouseInks(theme).heat[1 + qRound(level * (Playback::hottest - 1))];
                         }));
    if (!look.named.empty())
        items.push_back({Legend::tr("named in the reason"),
                         [](QPainter& painter, const QRectF& area, const Theme& theme) {
                             GhostPainter::drawReasonRing(painter, theme, area.center(), area.height() / 2);
                         }});
    return items;
}

} // namespace triptych::ui
