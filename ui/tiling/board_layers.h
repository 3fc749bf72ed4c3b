#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/tiling/looks.h"
#include "ui/widgets/scene.h"

#include <map>
#include <span>

// What any mode may show of a board, from the bottom up.
namespace triptych::ui {

/// The free cells and the holes.
Layer boardLayer(tiling::Board board);
/// Words on cells. One on a hole stands out, as the date does on a calendar.
Layer labelsLayer(tiling::Board board, std::map<Cell, std::string> labels);
/// Lets the labels under a piece show through it.
Layer labelsUnderLayer(const tiling::SavedBoard& board, const tiling::Piece& piece);
/// Letters of an answer that make no piece.
Layer lettersLayer(std::map<Cell, std::string> letters);
/// The pins, and one more of `laid` at each step. Except in an export, kinds other than `pickedOut` fade.
Layer piecesLayer(Size size, Looks looks, tiling::Pieces pins, tiling::Pieces laid,
                  std::optional<int> pickedOut = {});
/// Outlines and hatches cells: by default those that a reason blames.
Layer blameLayer(Size size, std::vector<Cell> blamed, QColor Theme::* ink = &Theme::danger);
/// The cells that a packing leaves uncovered.
Layer gapsLayer(std::vector<Cell> gaps);
/// Cells as they would look if they were made holes, or cleared.
Layer toggledCellsLayer(std::vector<Cell> cells, bool asHoles);

/// A few words that are pinned to a point, given in cells.
struct Tag {
    QPointF place;
    QString text;
    QColor Theme::* ink = &Theme::text;
};
Layer tagsLayer(std::vector<Tag> tags);
/// The side of a cell that faces this neighbour.
QLineF edgeOf(const QRectF& cell, Cell side);

/// The middle of the one of these cells that is nearest to their middle.
QPointF middleOf(std::span<const Cell> cells);

/// A piece where it would go.
Layer pieceInHandLayer(Looks looks, tiling::Piece piece, bool fits, bool isPin = false);

} // namespace triptych::ui
