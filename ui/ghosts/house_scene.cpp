#include "ui/ghosts/house_scene.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_edits.h"

namespace triptych::ui {
namespace {

Layers withRulers(Layers layers, Size size) {
    layers.insert(layers.begin(), rulersLayer(size));
    return layers;
}

} // namespace

HouseScene::HouseScene(Cast cast, Layers layers, Remarks remarks)
    : RuledScene(cast.house->size(), withRulers(std::move(layers), cast.house->size())),
      cast_(std::move(cast)), remarks_(std::move(remarks)) {}

QString HouseScene::caption(int step) const {
    const QString remark = remarks_.onStep ? remarks_.onStep(step) : QString();
    return remark.isEmpty() ? tr("Step %1").arg(step) : tr("Step %1: %2").arg(step).arg(remark);
}

QString HouseScene::describe(Cell place, double time) const {
    if (!cast_.house->size().contains(place))
        return {};
    QStringList parts;
    if (const QString remark = remarks_.onCell ? remarks_.onCell(place, qRound(time)) : QString();
        !remark.isEmpty())
        parts.append(remark);
    if (const auto ghost = cast_.ghostAt(place, time))
        parts.append(tr("ghost %1").arg(nameOfGhost(*ghost, cast_.terms.get())));
    if (const auto owner = ownerOf(*cast_.house, &ghosts::Ghost::goal, place))
        parts.append(tr("goal of %1").arg(nameOfGhost(*owner, cast_.terms.get())));
    parts.append(RuledScene::describe(place, time));
    return parts.join(" · ");
}

} // namespace triptych::ui
