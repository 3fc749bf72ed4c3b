#pragma once

#include "core/tiling/puzzle.h"
#include "ui/widgets/scene.h"

// What any mode may show of a board, from the bottom up.
namespace triptych::ui {

Layer rulersLayer(Size size);
/// The free cells and the holes.
Layer boardLayer(tiling::Board board);
/// The pins, and one more of `laid` at each step. Except in an export, kinds other than `pickedOut` fade.
Layer piecesLayer(Size size, std::vector<tiling::Piece> pins, std::vector<tiling::Piece> laid,
                  std::optional<tiling::Kind> pickedOut = {});
/// The cells that a reason blames.
Layer blameLayer(Size size, std::vector<Cell> blamed);
/// A piece where it would go.
Layer pieceInHandLayer(tiling::Piece piece, bool fits);

} // namespace triptych::ui
