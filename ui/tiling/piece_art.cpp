#include "ui/tiling/piece_art.h"

#include <QIcon>
#include <QPainter>

#include <algorithm>

namespace triptych::ui {
namespace {

using tiling::Piece;

constexpr QRgb pieceInk = 0x1D1A2B;
// By the width of a cell. Smooth outlines are slow, and small cells are many.
constexpr double smallestSmoothCell = 20;
constexpr double smallestLetteredCell = 12;

/// Calls `fill` with rectangles of cells that cover the piece and all its inner seams, and nothing else.
template <typename Fill>
void forEachBlock(const Piece& piece, Fill fill) {
    const auto blockOf = [](Cell first, Cell last) {
        return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y));
    };
    if (piece.kind == tiling::Kind::O)
        return fill(blockOf(piece.cells.front(), piece.cells.back()));
    for (const Cell cell : piece.cells)
        for (const Cell next : {cell + Cell{1, 0}, cell + Cell{0, 1}})
            if (piece.covers(next))
                fill(blockOf(cell, next));
}

/// The piece's corners, drawn in a little: a clockwise walk along its edge, with the outside on the left.
QPolygonF outlineOf(const Piece& piece, const Viewport& view) {
    const double reach = 0.41 * view.cell.width();
    const auto cornerOf = [&](Cell cell, Cell toward) {
        return view.centreOf(cell) + QPointF(toward.x, toward.y) * reach;
    };
    QPolygonF corners;
    Cell cell = piece.cells.front();
    Cell ahead = sides.front();
    do {
        const Cell left{ahead.y, -ahead.x};
        if (!piece.covers(cell + ahead)) {
            corners << cornerOf(cell, ahead + left);
            ahead = Cell{} - left;
        } else if (piece.covers(cell + ahead + left)) {
            corners << cornerOf(cell + ahead, left - ahead);
            cell = cell + ahead + left;
            ahead = left;
        } else {
            cell = cell + ahead;
        }
    } while (cell != piece.cells.front() || ahead != sides.front());
    return corners;
}

/// The one with most neighbours in the piece.
Cell heartOf(const Piece& piece) {
    return std::ranges::max(piece.cells, {}, [&](Cell cell) {
        return std::ranges::count_if(sides, [&](Cell side) { return piece.covers(cell + side); });
    });
}

void paintBody(QPainter& painter, const Viewport& view, const Piece& piece, const QColor& edge) {
    painter.setPen(
        QPen(edge, std::max(1.0, view.cell.width() / 14), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colourOf(piece.kind));
    painter.drawPolygon(outlineOf(piece, view));
}

void paintPin(QPainter& painter, const QRectF& cell) {
    const QPolygonF pushPin({{-4, -8},
                             {4, -8},
                             {2.5, -6},
                             {2.5, -2},
                             {5.5, 2},
                             {0.8, 2},
                             {0, 9},
                             {-0.8, 2},
                             {-5.5, 2},
                             {-2.5, -2},
                             {-2.5, -6}});
    const double unit = cell.width() / 28;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(pieceInk));
    painter.drawPolygon(QTransform::fromTranslate(cell.center().x(), cell.center().y())
                            .rotate(35)
                            .scale(unit, unit)
                            .map(pushPin));
}

} // namespace

QColor colourOf(tiling::Kind kind) {
    constexpr std::array<QRgb, tiling::kindCount> colours{0x4FD2E8, 0xF7D446, 0xF9A03F, 0x6492F7,
                                                          0xBC83F0, 0xF56C72, 0x6ACF6B};
    return colours[static_cast<int>(kind)];
}

void paintPiece(QPainter& painter, const Viewport& view, const Piece& piece, bool isPinned) {
    const QColor colour = colourOf(piece.kind);
    const auto fillBlocks = [&](const QColor& fill, double before, double after) {
        forEachBlock(piece, [&](const QRect& block) {
            painter.fillRect(view.rectOf(block).adjusted(before, before, -after, -after), fill);
        });
    };
    if (view.cell.width() < smallestLetteredCell)
        return fillBlocks(isPinned ? colour.darker(170) : colour, 0, view.cell.width() >= 3 ? 1 : 0);
    const QColor edge = isPinned ? view.theme.text : colour.darker(145);
    if (view.cell.width() < smallestSmoothCell) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        fillBlocks(edge, 1, 0);
        fillBlocks(colour, 2, 1);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        paintBody(painter, view, piece, edge);
    }
    const Cell heart = heartOf(piece);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(std::max(8.0, 0.52 * view.cell.height())));
    painter.setFont(font);
    painter.setPen(pieceInk);
    const QRectF label =
        piece.kind == tiling::Kind::O ? view.rectOf(QRect(heart.x, heart.y, 2, 2)) : view.rectOf(heart);
    painter.drawText(label, Qt::AlignCenter, QChar(tiling::letterOf(piece.kind)));
    if (isPinned)
        paintPin(painter, view.rectOf(piece.cells.back()));
}

void paintPieceIcon(QPainter& painter, const QRectF& area, tiling::Kind kind) {
    const auto extentOf = [](const Piece& piece) {
        return Size{std::ranges::max(piece.cells).x + 1, piece.cells.back().y + 1};
    };
    const Piece flat =
        std::ranges::min(tiling::turnsOf(kind), {}, [&](const Piece& turn) { return extentOf(turn).height; });
    const Size extent = extentOf(flat);
    const double cell = std::min(area.width() / std::max(extent.width, 3), area.height() / 2);
    const Viewport view{area, area.center() - QPointF(extent.width, extent.height) * cell / 2, {cell, cell}};
    paintBody(painter, view, flat, colourOf(kind).darker(145));
}

QIcon pieceIcon(tiling::Kind kind) {
    QPixmap picture(80, 80);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPieceIcon(painter, picture.rect(), kind);
    painter.end();
    return picture;
}

} // namespace triptych::ui
