#pragma once

#include "ui/tiling/looks.h"
#include "ui/widgets/scene.h"

class QIcon;

// How a piece looks, on the board and as an icon.
namespace triptych::ui {

/// With an outline that stands clear of its neighbours', and its name if there is room.
void paintPiece(QPainter& painter, const Viewport& view, const Looks& looks, const tiling::Piece& piece,
                bool isPinned = false);
/// Its shape and colour alone.
void paintPlainPiece(QPainter& painter, const Viewport& view, const Looks& looks, const tiling::Piece& piece);

/// Lying flat in the middle of `area`, without a letter.
void paintPieceIcon(QPainter& painter, const QRectF& area, const Looks& looks, int kind);
QIcon pieceIcon(const Looks& looks, int kind);

} // namespace triptych::ui
