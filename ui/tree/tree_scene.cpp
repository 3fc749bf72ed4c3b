#include "ui/tree/tree_scene.h"

namespace triptych::ui {
namespace {

Layers layersOf(const tree::Tree& grown, const TreeLook& look) {
    Layers layers{lettersLayer(grown, look)};
    if (look.selected)
        layers.push_back(lineageLayer(grown, *look.selected));
    return layers;
}

} // namespace

TreeScene::TreeScene(tree::Tree grown, const TreeLook& look)
    : Scene(layersOf(grown, look)), tree_(std::move(grown)), followsCrown_(look.followsCrown) {
    for (int season = 0; season <= tree_.lastSeason(); ++season)
        extentOfAllSeasons_ |= extentAt(season);
}

QRect TreeScene::bounds(double time) const {
    return followsCrown_ ? extentAt(seasonAt(tree_, time)) : extentOfAllSeasons_;
}

QString TreeScene::caption(int step) const {
    return tr("Season %1").arg(step);
}

QString TreeScene::describe(Cell place, double) const {
    return place.y > 0 ? QString() : QString("(%1, %2)").arg(place.x).arg(-place.y);
}

} // namespace triptych::ui
