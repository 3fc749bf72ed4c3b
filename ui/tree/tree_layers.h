#pragma once

#include "core/tree/food_accounts.h"
#include "ui/tree/colouring.h"
#include "ui/tree/specimen.h"
#include "ui/widgets/scene.h"

#include <optional>

namespace triptych::ui {

struct TreeLook {
    Colouring colouring = Colouring::Age;
    bool marksNew = false;
    bool followsCrown = false;
    /// In the tree's coordinates.
    std::optional<Cell> selected;
    /// Of this tree. It may lag behind the season on the canvas; an exported picture works out its own.
    std::shared_ptr<const tree::FoodAccounts> accounts;
    /// With wood, leaves and fruit in place of letters; colouring and marks then do not apply.
    bool isDrawn = false;
};

/// A character cell's width over its height.
inline constexpr double treeCellAspect = 0.6;
/// The height of a cell, below which a character is a smudge.
inline constexpr double smallestGlyph = 8;

/// The tree as its own characters, bold on a band of bark where they carry much of it. When cells are too
/// small to read, it is a pixel a cell.
Layer lettersLayer(Specimen specimen, TreeLook look);
/// The tree with tapering branches, leaves at its living tips and fruit. It grows smoothly between seasons.
Layer drawingLayer(Specimen specimen);
/// The one or the other.
Layer treeLayer(const Specimen& specimen, const TreeLook& look);

/// The way from a cell, in the tree's coordinates, down to the trunk.
Layer lineageLayer(Specimen specimen, Cell selected);
/// All that would fall if a branch were cut in a season.
Layer fallingLimbLayer(const Specimen& specimen, int season, tree::BranchId branch);

} // namespace triptych::ui
