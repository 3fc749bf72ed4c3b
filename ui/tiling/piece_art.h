#pragma once

#include "core/tiling/tetromino.h"
#include "ui/widgets/scene.h"

class QIcon;

// How a tetromino looks, on the board and as an icon.
namespace triptych::ui {

QColor colourOf(tiling::Kind kind);

/// With an outline that stands clear of its neighbours', and its letter if there is room.
void paintPiece(QPainter& painter, const Viewport& view, const tiling::Piece& piece, bool isPinned = false);

/// Lying flat in the middle of `area`, without a letter.
void paintPieceIcon(QPainter& painter, const QRectF& area, tiling::Kind kind);
QIcon pieceIcon(tiling::Kind kind);

} // namespace triptych::ui
