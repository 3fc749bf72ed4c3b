#include "ui/tree/grow/prune_tool.h"

#include "ui/tree/tree_layers.h"

namespace triptych::ui {

PruneTool::PruneTool(std::function<void(Cell)> cut, TreeFinder tree)
    : ClickTool({"scissors", tr("Prune"), Qt::Key_X,
                 tr("Click a branch to cut it in this season, with all that grew from it."),
                 ToolInfo::Labelled, true},
                std::move(cut)),
      tree_(std::move(tree)) {}

Layers PruneTool::hover(Cell place) const {
    const auto shown = tree_();
    if (!shown)
        return {};
    const auto& [specimen, season] = *shown;
    const tree::Life* life = specimen.history().plot.at(flipped(place), season);
    return life && life->id != 0 ? Layers{fallingLimbLayer(specimen, season, life->id)} : Layers();
}

} // namespace triptych::ui
