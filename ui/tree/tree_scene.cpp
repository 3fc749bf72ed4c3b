#include "ui/tree/tree_scene.h"

namespace triptych::ui {
namespace {

Layers layersOf(const Specimen& specimen, const TreeLook& look, std::optional<int> still) {
    Layers layers{treeLayer(specimen, look)};
    if (still)
        return {{[layers, still](QPainter& painter, const Viewport& view, double) {
            paintLayers(layers, painter, view, *still);
        }}};
    if (look.selected)
        layers.push_back(lineageLayer(specimen, *look.selected));
    return layers;
}

} // namespace

QString OneTreeScene::describe(Cell place, double) const {
    return place.y > 0 ? QString() : QString("(%1, %2)").arg(place.x).arg(-place.y);
}

TreeScene::TreeScene(const Specimen& specimen, const TreeLook& look, std::optional<int> still)
    : OneTreeScene(layersOf(specimen, look, still)), specimen_(specimen), still_(still),
      followsCrown_(look.followsCrown), isDrawn_(look.isDrawn) {
    for (int season = 0; season <= specimen_.lastSeason(); ++season)
        frameOfAllSeasons_ |= frameAt(season);
}

QRect TreeScene::frameAt(int season) const {
    const QRect extent = specimen_.extentAt(season);
    const int reach = std::max(-extent.left(), extent.right());
    return {QPoint(-reach, extent.top()), QPoint(reach, 0)};
}

QRect TreeScene::bounds(double time) const {
    return still_ ? frameAt(*still_) : followsCrown_ ? frameAt(specimen_.seasonAt(time)) : frameOfAllSeasons_;
}

} // namespace triptych::ui
