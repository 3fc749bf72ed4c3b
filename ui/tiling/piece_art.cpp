#include "ui/tiling/piece_art.h"

#include "core/tiling/outline.h"
#include "ui/widgets/icons.h"

#include <QPainter>
#include <QPainterPath>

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
    if (piece.cells.size() == 1)
        return fill(blockOf(piece.cells.front(), piece.cells.front()));
    for (const Cell cell : piece.cells) {
        const bool goesRight = piece.covers(cell + Cell{1, 0});
        const bool goesDown = piece.covers(cell + Cell{0, 1});
        if (goesRight && goesDown && piece.covers(cell + Cell{1, 1})) {
            fill(blockOf(cell, cell + Cell{1, 1}));
            continue;
        }
        if (goesRight)
            fill(blockOf(cell, cell + Cell{1, 0}));
        if (goesDown)
            fill(blockOf(cell, cell + Cell{0, 1}));
    }
}

/// The one with most neighbours in the piece.
Cell heartOf(const Piece& piece) {
    return std::ranges::max(piece.cells, {}, [&](Cell cell) {
        return std::ranges::count_if(sides, [&](Cell side) { return piece.covers(cell + side); });
    });
}

void paintBody(QPainter& painter, const Viewport& view, const Piece& piece, const QColor& fill,
               const QColor& edge) {
    painter.setPen(
        QPen(edge, std::max(1.0, view.cell.width() / 14), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    const double reach = 0.41 * view.cell.width();
    QPainterPath body;
    for (const auto& outline :
         tiling::outlinesOf(piece.cells, [&](Cell cell) { return piece.covers(cell); })) {
        QPolygonF corners;
        for (const auto& [cell, toward] : outline)
            corners << view.centreOf(cell) + QPointF(toward.x, toward.y) * reach;
        body.addPolygon(corners);
        body.closeSubpath();
    }
    painter.drawPath(body);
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

/// The piece's cells that lie in one line with `cell`.
QRect runThrough(const Piece& piece, Cell cell, Cell along) {
    Cell first = cell;
    Cell last = cell;
    while (piece.covers(first - along))
        first = first - along;
    while (piece.covers(last + along))
        last = last + along;
    return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
}

/// A word is written along the row, or up the column if less of it is cut there.
void paintWord(QPainter& painter, const Viewport& view, const Piece& piece, const QString& word) {
    const auto cutTo = [&](int cells) {
        return painter.fontMetrics().elidedText(word, Qt::ElideRight,
                                                qRound((cells - 0.2) * view.cell.width()));
    };
    const QRect row = runThrough(piece, heartOf(piece), {1, 0});
    const QRect column = runThrough(piece, heartOf(piece), {0, 1});
    if (const QString text = cutTo(row.width()); text == word || column.height() <= row.width())
        return painter.drawText(view.rectOf(row), Qt::AlignCenter, text);
    QRectF frame = view.rectOf(column).transposed();
    frame.moveCenter({});
    painter.save();
    painter.translate(view.rectOf(column).center());
    painter.rotate(-90);
    painter.drawText(frame, Qt::AlignCenter, cutTo(column.height()));
    painter.restore();
}

void paintName(QPainter& painter, const Viewport& view, const Piece& piece, const QString& name) {
    const double share = name.size() > 2 ? 0.3 : name.size() > 1 ? 0.42 : 0.52;
    painter.setFont(pixelFont(std::max(8.0, share * view.cell.height()), true));
    if (name.size() > 2)
        return paintWord(painter, view, piece, name);
    const Cell heart = heartOf(piece);
    const bool isSquare = piece.cells.size() == 4 && piece.cells.back() == heart + Cell{1, 1} &&
                          heart == piece.cells.front() && piece.covers(heart + Cell{1, 0}) &&
                          piece.covers(heart + Cell{0, 1});
    const int side = isSquare ? 2 : 1;
    painter.drawText(view.rectOf(QRect(heart.x, heart.y, side, side)), Qt::AlignCenter, name);
}

} // namespace

void paintPlainPiece(QPainter& painter, const Viewport& view, const Looks& looks, const Piece& piece) {
    paintBody(painter, view, piece, looks.colourOf(piece), looks.edgeOf(looks.colourOf(piece)));
}

void paintPiece(QPainter& painter, const Viewport& view, const Looks& looks, const Piece& piece,
                bool isPinned) {
    const QColor colour = looks.colourOf(piece);
    const auto fillBlocks = [&](const QColor& fill, double before, double after) {
        forEachBlock(piece, [&](const QRect& block) {
            painter.fillRect(view.rectOf(block).adjusted(before, before, -after, -after), fill);
        });
    };
    if (view.cell.width() < smallestLetteredCell)
        return fillBlocks(isPinned ? colour.darker(170) : colour, 0, view.cell.width() >= 3 ? 1 : 0);
    const QColor edge = isPinned ? view.theme.text : looks.edgeOf(colour);
    if (view.cell.width() < smallestSmoothCell) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        fillBlocks(edge, 1, 0);
        fillBlocks(colour, 2, 1);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        paintBody(painter, view, piece, colour, edge);
    }
    painter.setPen(qGray(colour.rgb()) < 100 ? QColor(Qt::white) : QColor(pieceInk));
    paintName(painter, view, piece, looks.nameOf(piece.kind));
    if (isPinned)
        paintPin(painter, view.rectOf(piece.cells.back()));
}

void paintPieceIcon(QPainter& painter, const QRectF& area, const Looks& looks, int kind) {
    const Piece flat{kind, looks.shapeOf(kind)};
    if (flat.cells.empty())
        return;
    const Size extent = tiling::extentOf(flat.cells);
    const double cell =
        std::min(area.width() / std::max(extent.width, 3), area.height() / std::max(extent.height, 2));
    const Viewport view{area, area.center() - QPointF(extent.width, extent.height) * cell / 2, {cell, cell}};
    paintBody(painter, view, flat, looks.colourOf(kind), looks.edgeOf(looks.colourOf(kind)));
}

QIcon pieceIcon(const Looks& looks, int kind) {
    return untintedIcon(paintPixmap(
        {80, 80}, 1, [&](QPainter& painter) { paintPieceIcon(painter, {0, 0, 80, 80}, looks, kind); }));
}

} // namespace triptych::ui
