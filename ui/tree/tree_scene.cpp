#include "ui/tree/tree_scene.h"

#include "ui/tree/tree_texts.h"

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

TreeScene::TreeScene(const Specimen& specimen, const TreeLook& look, std::optional<int> still)
    : Scene(layersOf(specimen, look, still)), specimen_(specimen), still_(still),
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

QString TreeScene::caption(int step) const {
    return tr("Season %1").arg(step);
}

QString TreeScene::describe(Cell place, double) const {
    return TreeTexts::nameOfPlace(place);
}

} // namespace triptych::ui
