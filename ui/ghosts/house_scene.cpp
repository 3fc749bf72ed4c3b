#include "ui/ghosts/house_scene.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_edits.h"

namespace triptych::ui {

HouseScene::HouseScene(Cast cast, Layers layers) : Scene(std::move(layers)), cast_(std::move(cast)) {}

QRect HouseScene::bounds(double) const {
    return {0, 0, cast_.house->size().width, cast_.house->size().height};
}

QString HouseScene::caption(int step) const {
    return tr("Step %1").arg(step);
}

QString HouseScene::describe(Cell place, double time) const {
    QStringList parts;
    if (const auto ghost = cast_.ghostAt(place, time))
        parts.append(tr("ghost %1").arg(nameOfGhost(*ghost)));
    if (const auto owner = ownerOf(*cast_.house, &ghosts::Ghost::goal, place))
        parts.append(tr("goal of %1").arg(nameOfGhost(*owner)));
    parts.append(Scene::describe(place, time));
    return parts.join(" · ");
}

} // namespace triptych::ui
