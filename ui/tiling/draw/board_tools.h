#pragma once

#include "ui/frame/tool.h"
#include "ui/tiling/tiling_document.h"

// The tools that edit the current board. With each, the right button clears holes and pins.
namespace triptych::ui {

/// What they work with.
struct BoardDesk {
    TilingDocument& document;
    /// Adds the cells that symmetry draws with these.
    std::function<std::vector<Cell>(std::vector<Cell>)> withMirrorImages;
    /// The pin or the laid piece that is seen on a cell.
    std::function<std::optional<tiling::Piece>(Cell)> pieceSeenAt;
    /// Marks the hovered cell if toggling it would give a tiling.
    std::function<Layers()> togglingHint;
    /// A kind as it is held, turned and flipped, with the pointer on cell (0, 0).
    std::function<tiling::Piece(int kind)> inHand;
};

/// Holes, Rectangle and Erase.
Tools makeHoleTools(const BoardDesk& desk);
/// Pins the piece that is clicked, or frees it if it is pinned.
std::unique_ptr<Tool> makePinTool(const BoardDesk& desk);
/// Its piece follows the drag, and is pinned where it is let go if it fits there.
std::unique_ptr<Tool> makePieceTool(const BoardDesk& desk, int kindOfTheSeven);
/// The same for whichever kind of a set is chosen.
std::unique_ptr<Tool> makeSetPieceTool(const BoardDesk& desk, std::function<int()> kind);

} // namespace triptych::ui
