#include "ui/ghosts/house_scene.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_edits.h"

namespace triptych::ui {

HouseScene::HouseScene(Cast cast, Layers layers, Remarks remarks) : Scene(std::move(layers)), cast_(std::move(cast)), remarks_(std::move(remarks)) {}

QRect HouseScene::bounds(double) const {
    return {0, 0, cast_.house->size().width, cast_.house->size().height};
}

QString HouseScene::caption(int step) const {
    const QString remark = remarks_.onStep ? remarks_.onStep(step) : QString();
    return remark.isEmpty() ? tr("Step %1").arg(step) : tr("Step %1: %2").arg(step).arg(remark);
}

QString HouseScene::describe(Cell place, double time) const {
    QStringList parts;
    if (const QString remark = remarks_.onCell ? remarks_.onCell(place, qRound(time)) : QString(); !remark.isEmpty())
        parts.append(remark);
    if (const auto ghost = cast_.ghostAt(place, time))
        parts.append(tr("ghost %1").arg(nameOfGhost(*ghost)));
    if (const auto owner = ownerOf(*cast_.house, &ghosts::Ghost::goal, place))
        parts.append(tr("goal of %1").arg(nameOfGhost(*owner)));
    parts.append(Scene::describe(place, time));
    return parts.join(" · ");
}

} // namespace triptych::ui
