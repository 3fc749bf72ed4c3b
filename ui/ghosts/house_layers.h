#pragma once

#include "core/ghosts/checker.h"
#include "ui/ghosts/cast.h"
#include "ui/ghosts/floor_painter.h"

// What any mode may show of a house, from the bottom up. Those about routes need a cast with a playback.
namespace triptych::ui {

Layer floorLayer(HouseFloor floor, Layer::Role marksRole = Layer::Role::Answer);
Layer trailsLayer(Cast cast);
Layer routeLayer(Cast cast, int ghost);
Layer goalsLayer(Cast cast);
/// Rings around the ghosts that a reason names.
Layer reasonRingsLayer(Cast cast, std::vector<int> named);
Layer selectionLayer(Cast cast, int ghost);
Layer ghostsLayer(Cast cast);
Layer waitsLayer(Cast cast, int ghost);
/// Marks each fault at its step. They must be in order of steps.
Layer faultsLayer(std::shared_ptr<const std::vector<ghosts::Fault>> faults);

/// The floor, the goals and the ghosts, with their trails if they have a plan.
Layers plainLayers(const Cast& cast);

} // namespace triptych::ui
