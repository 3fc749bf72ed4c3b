#include "ui/tiling/piece_art.h"

#include <QIcon>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace triptych::ui {
namespace {

using tiling::Piece;

constexpr QRgb pieceInk = 0x1D1A2B;
/// The width of a cell, below which a piece is plain blocks with no letter.
constexpr double smallestDetailedCell = 12;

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

/// The piece's edge, drawn in a little, in cells from its first one.
QPolygonF traceOutline(const Piece& piece) {
    constexpr double inset = 0.09;
    QPainterPath blocks;
    blocks.setFillRule(Qt::WindingFill);
    forEachBlock(piece,
                 [&](const QRectF& block) { blocks.addRect(block.adjusted(inset, inset, -inset, -inset)); });
    return blocks.simplified().toFillPolygon();
}

Piece fromFirstCell(const Piece& piece) {
    return piece.movedBy(Cell{} - piece.cells.front());
}

QPolygonF outlineOf(const Piece& piece) {
    static const auto traced = [] {
        std::vector<std::pair<Piece, QPolygonF>> all;
        for (const tiling::Kind kind : tiling::allKinds)
            for (const Piece& turn : tiling::turnsOf(kind))
                all.emplace_back(fromFirstCell(turn), traceOutline(fromFirstCell(turn)));
        return all;
    }();
    return std::ranges::find(traced, fromFirstCell(piece), [](const auto& entry) { return entry.first; })
        ->second;
}

/// The one with most neighbours in the piece.
Cell heartOf(const Piece& piece) {
    return std::ranges::max(piece.cells, {}, [&](Cell cell) {
        return std::ranges::count_if(sides, [&](Cell side) { return piece.covers(cell + side); });
    });
}

void paintBody(QPainter& painter, const Viewport& view, const Piece& piece, const QColor& edge) {
    const QPointF corner = view.rectOf(piece.cells.front()).topLeft();
    const double cell = view.cell.width();
    painter.setPen(QPen(edge, std::max(1.0, cell / 14), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colourOf(piece.kind));
    painter.drawPolygon(QTransform(cell, 0, 0, cell, corner.x(), corner.y()).map(outlineOf(piece)));
}

void paintPin(QPainter& painter, const QRectF& cell) {
    const double unit = cell.width() / 10;
    const QPointF head = cell.center() + QPointF(0.7, -0.9) * unit;
    painter.setPen(QPen(QColor(pieceInk), std::max(1.0, 0.7 * unit), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(head, cell.center() + QPointF(-2, 2.4) * unit);
    painter.setBrush(Qt::white);
    painter.drawEllipse(head, 1.7 * unit, 1.7 * unit);
}

} // namespace

QColor colourOf(tiling::Kind kind) {
    constexpr std::array<QRgb, tiling::kindCount> colours{0x4FD2E8, 0xF7D446, 0xF9A03F, 0x6492F7,
                                                          0xBC83F0, 0xF56C72, 0x6ACF6B};
    return colours[static_cast<int>(kind)];
}

void paintPiece(QPainter& painter, const Viewport& view, const Piece& piece, bool isPinned) {
    const QColor colour = colourOf(piece.kind);
    if (view.cell.width() < smallestDetailedCell) {
        const double gap = view.cell.width() >= 3 ? 1 : 0;
        const QColor fill = isPinned ? colour.darker(170) : colour;
        return forEachBlock(piece, [&](const QRect& block) {
            painter.fillRect(view.rectOf(block).adjusted(0, 0, -gap, -gap), fill);
        });
    }
    paintBody(painter, view, piece, isPinned ? view.theme.text : colour.darker(145));
    const Cell heart = heartOf(piece);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(std::max(8.0, 0.52 * view.cell.height())));
    painter.setFont(font);
    painter.setPen(pieceInk);
    painter.drawText(view.rectOf(heart), Qt::AlignCenter, QChar(tiling::letterOf(piece.kind)));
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
