#include "ui/ghosts/draw/house_look.h"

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

} // namespace triptych::ui
