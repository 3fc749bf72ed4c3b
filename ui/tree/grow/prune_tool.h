#pragma once

#include "ui/frame/tool.h"
#include "ui/tree/specimen.h"

namespace triptych::ui {

/// Cuts the branch that is clicked, and shows beforehand what would fall.
class PruneTool : public ClickTool {
public:
    /// The tree and the season on the canvas, unless nothing there can be cut.
    using TreeFinder = std::function<std::optional<std::pair<Specimen, int>>()>;

    PruneTool(std::function<void(Cell)> cut, TreeFinder tree);

    Layers hover(Cell place) const override;

private:
    TreeFinder tree_;
};

} // namespace triptych::ui
