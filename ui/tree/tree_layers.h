#pragma once

#include "core/tree/ledger.h"
#include "core/tree/tree.h"
#include "ui/tree/colouring.h"
#include "ui/widgets/scene.h"

#include <optional>

namespace triptych::ui {

/// The canvas counts rows downward and the tree upward; this turns either into the other.
constexpr Cell flipped(Cell place) {
    return {place.x, -place.y};
}

struct TreeLook {
    Colouring colouring = Colouring::Age;
    bool marksNew = false;
    bool followsCrown = false;
    /// In the tree's coordinates.
    std::optional<Cell> selected;
    /// Of this tree. It may lag behind the season on the canvas; an exported picture works out its own.
    std::shared_ptr<const tree::Ledger> ledger;
};

int seasonAt(const tree::Tree& grown, double time);
/// The canvas's cells that the tree of one season takes, with the trunk in the middle.
QRect extentOf(const tree::Tree& grown, int season);

/// The tree as its own characters or, when cells are too small to read, as a pixel a cell.
Layer lettersLayer(tree::Tree grown, TreeLook look);
/// The way from a cell, in the tree's coordinates, down to the trunk.
Layer lineageLayer(tree::Tree grown, Cell selected);

} // namespace triptych::ui
