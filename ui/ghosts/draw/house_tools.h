#pragma once

#include "ui/frame/tool.h"
#include "ui/ghosts/house_document.h"

// The tools that edit the current house. Walls flow around ghosts and goals, and a dragged ghost or goal
// stays on the last cell that could take it.
namespace triptych::ui {

/// What they work with.
struct HouseDesk {
    HouseDocument& document;
    /// Adds the cells that symmetry draws with these.
    std::function<std::vector<Cell>(std::vector<Cell>)> withMirrorImages;
    /// Which ghost is seen on a cell; during a plan that need not be its start.
    std::function<std::optional<int>(Cell)> ghostSeenAt;
    std::function<void(const QString&)> refuse;
};

/// Pencil, Line, Rectangle, Fill and Eraser.
Tools makeWallTools(const HouseDesk& desk);
/// Ghost and Select.
Tools makeGhostTools(const HouseDesk& desk);

} // namespace triptych::ui
