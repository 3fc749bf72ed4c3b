#include "ui/tiling/board_scene.h"

#include "ui/tiling/piece_art.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui {
namespace {

QColor holeColour(const Theme& theme) {
    return theme.isDark ? QColor(0x08070C) : QColor(0x3A3552);
}

QLineF edgeOf(const QRectF& cell, Cell side) {
    const QPointF middle = cell.center() + QPointF(side.x * cell.width(), side.y * cell.height()) / 2;
    const QPointF along = QPointF(side.y * cell.width(), side.x * cell.height()) / 2;
    return {middle - along, middle + along};
}

} // namespace

BoardScene::BoardScene(tiling::Puzzle puzzle, std::shared_ptr<const tiling::Result> result, BoardHints hints)
    : puzzle_(std::move(puzzle)), result_(std::move(result)), hints_(hints) {
    if (!result_)
        return;
    Grid<bool> pinned(puzzle_.board.size());
    for (const tiling::Piece& pin : puzzle_.pins)
        pinned[pin.cells.front()] = true;
    std::ranges::copy_if(result_->tiling, std::back_inserter(laid_),
                         [&](const tiling::Piece& piece) { return !pinned[piece.cells.front()]; });
}

QRect BoardScene::bounds(double) const {
    // A column and a row for the rulers, and a column to balance the first.
    return cells().adjusted(-1, -1, 1, 0);
}

QString BoardScene::caption(int step) const {
    return laid_.empty() ? tr("Board") : tr("Piece %1 of %2").arg(step).arg(steps());
}

QString BoardScene::describe(Cell place, double time) const {
    return cells().contains(place.x, place.y) ? Scene::describe(place, time) : QString();
}

std::optional<tiling::Piece> BoardScene::pieceAt(Cell place, int step) const {
    for (const auto pieces : {std::span(puzzle_.pins), std::span(laid_).first(std::min(step, steps()))})
        for (const tiling::Piece& piece : pieces)
            if (piece.covers(place))
                return piece;
    return std::nullopt;
}

void BoardScene::paint(QPainter& painter, const Viewport& view, double time) const {
    paintRulers(painter, view);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintBoard(painter, view);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintPieces(painter, view, time);
    painter.setRenderHint(QPainter::Antialiasing);
    if (result_ && result_->status == Status::Impossible)
        paintReason(painter, view);
    if (hints_.inHand && !view.forExport) {
        painter.setOpacity(hints_.fits ? 0.9 : 0.35);
        paintPiece(painter, view, *hints_.inHand, hints_.fits);
    }
}

void BoardScene::paintRulers(QPainter& painter, const Viewport& view) const {
    const double cell = view.cell.width();
    const int every = cell >= 16 ? 1 : cell >= 5 ? 5 : cell >= 1.5 ? 20 : 50;
    QFont font = painter.font();
    font.setPixelSize(qBound(9, qRound(cell * 0.36), 22));
    painter.setFont(font);
    painter.setPen(view.theme.mutedText);
    const QRect visible = view.visibleCells(cells());
    for (int x = visible.left(); x <= visible.right(); ++x)
        if (x % every == 0)
            painter.drawText(view.rectOf(Cell{x, -1}).translated(0, -3),
                             Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, QString::number(x));
    for (int y = visible.top(); y <= visible.bottom(); ++y)
        if (y % every == 0)
            painter.drawText(view.rectOf(Cell{-1, y}).translated(-5, 0),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, QString::number(y));
}

void BoardScene::paintBoard(QPainter& painter, const Viewport& view) const {
    const Theme& theme = view.theme;
    const QColor floor = theme.isDark ? QColor(0x34314A) : theme.surface;
    // The chessboard is what many of the reasons speak of.
    const QColor darkFloor = mix(floor, theme.accent, theme.isDark ? 0.1 : 0.09);
    const bool isChequered = view.cell.width() >= 6;
    const QRect visible = view.visibleCells(cells());
    painter.fillRect(view.rectOf(cells()).adjusted(-1, -1, 1, 1) & view.area,
                     mix(theme.border, theme.text, 0.25));
    painter.fillRect(view.rectOf(visible), floor);
    QList<QLineF> crosses;
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            const QRectF cell = view.rectOf(Cell{x, y});
            const bool isHole = puzzle_.board.isHole({x, y});
            if (isHole || (isChequered && (x + y) % 2 == 0))
                painter.fillRect(cell, isHole ? holeColour(theme) : darkFloor);
            if (isHole && cell.width() >= 12) {
                const double in = 0.35 * cell.width();
                const QRectF cross = cell.adjusted(in, in, -in, -in);
                crosses << QLineF(cross.topLeft(), cross.bottomRight())
                        << QLineF(cross.topRight(), cross.bottomLeft());
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(mix(holeColour(theme), Qt::white, 0.45), view.cell.width() / 15, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(crosses);
}

void BoardScene::paintPieces(QPainter& painter, const Viewport& view, double time) const {
    const QRect reach = view.visibleCells(cells()).adjusted(-3, -3, 3, 0);
    const auto paintOne = [&](const tiling::Piece& piece, bool isPinned, double arrival) {
        if (!reach.contains(piece.cells.front().x, piece.cells.front().y))
            return;
        const bool fades = hints_.pickedOut && hints_.pickedOut != piece.kind && !view.forExport;
        painter.setOpacity(arrival * (fades ? 0.28 : 1));
        Viewport falling = view;
        falling.origin.ry() -= (1 - arrival) * (1 - arrival) * view.cell.height();
        paintPiece(painter, falling, piece, isPinned);
    };
    for (const tiling::Piece& pin : puzzle_.pins)
        paintOne(pin, true, 1);
    for (int step = 0; step < std::min<double>(time, steps()); ++step)
        paintOne(laid_[step], false, std::min(time - step, 1.0));
    painter.setOpacity(1);
}

void BoardScene::paintReason(QPainter& painter, const Viewport& view) const {
    Grid<bool> marked(puzzle_.board.size());
    for (const Cell place : result_->reason.cells)
        if (marked.contains(place))
            marked[place] = true;
    QList<QLineF> hatching;
    QList<QLineF> border;
    const QRect visible = view.visibleCells(cells());
    for (const Cell place : result_->reason.cells) {
        if (!visible.contains(place.x, place.y))
            continue;
        const QRectF cell = view.rectOf(place);
        painter.fillRect(cell.toRect(), withAlpha(view.theme.danger, 0.2));
        if (cell.width() >= 12)
            hatching << QLineF(cell.bottomLeft(), cell.topRight());
        for (const Cell side : sides)
            if (!marked.contains(place + side) || !marked[place + side])
                border << edgeOf(cell, side);
    }
    painter.setPen(QPen(withAlpha(view.theme.danger, 0.45), 1));
    painter.drawLines(hatching);
    painter.setPen(
        QPen(view.theme.danger, qBound(1.0, view.cell.width() / 4, 2.5), Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(border);
}

} // namespace triptych::ui
