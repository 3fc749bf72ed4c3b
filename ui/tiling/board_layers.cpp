#include "ui/tiling/board_layers.h"

#include "ui/tiling/piece_art.h"
#include "ui/widgets/tags.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui {
namespace {

QColor holeColour(const Theme& theme) {
    return theme.isDark ? QColor(0x08070C) : QColor(0x3A3552);
}

QColor floorColour(const Theme& theme) {
    return theme.isDark ? QColor(0x34314A) : theme.surface;
}

void paintGap(QPainter& painter, const QRectF& cell, const Theme& theme) {
    if (cell.width() < 8) {
        const double side = std::max(cell.width(), 4.0);
        return painter.fillRect(QRectF(cell.center() - QPointF(side, side) / 2, QSizeF(side, side)),
                                theme.danger);
    }
    painter.setPen(QPen(theme.danger, std::max(1.5, cell.width() / 12)));
    painter.setBrush(withAlpha(theme.danger, 0.18));
    painter.drawEllipse(cell.center(), 0.3 * cell.width(), 0.3 * cell.height());
}

} // namespace

Layer boardLayer(tiling::Board board) {
    return {[board = std::move(board)](QPainter& painter, const Viewport& view, double) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        const Theme& theme = view.theme;
        const QColor floor = floorColour(theme);
        // The chessboard is what many of the reasons speak of.
        const QColor darkFloor = mix(floor, theme.accent, theme.isDark ? 0.1 : 0.09);
        const bool isChequered = view.cell.width() >= 6;
        const QRect visible = view.visibleCells(cellsOf(board.size()));
        painter.fillRect(view.rectOf(cellsOf(board.size())).adjusted(-1, -1, 1, 1) & view.area,
                         mix(theme.border, theme.text, 0.25));
        painter.fillRect(view.rectOf(visible), floor);
        QList<QLineF> crosses;
        for (int y = visible.top(); y <= visible.bottom(); ++y) {
            for (int x = visible.left(); x <= visible.right(); ++x) {
                const QRectF cell = view.rectOf(Cell{x, y});
                const bool isHole = board.isHole({x, y});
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
        painter.setPen(QPen(mix(holeColour(theme), Qt::white, 0.45), view.cell.width() / 15, Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLines(crosses);
    }};
}

Layer labelsLayer(tiling::Board board, std::map<Cell, std::string> labels) {
    return {[board = std::move(board), labels = std::move(labels)](QPainter& painter, const Viewport& view,
                                                                   double) {
        if (view.cell.width() < 16)
            return;
        for (const auto& [place, text] : labels) {
            const QRectF cell = view.rectOf(place);
            if (!board.size().contains(place) || !cell.intersects(view.area))
                continue;
            const bool isHole = board.isHole(place);
            if (isHole) {
                const double in = 0.07 * cell.width();
                painter.fillRect(cell, floorColour(view.theme));
                painter.setPen(QPen(view.theme.accent, cell.width() / 18));
                painter.setBrush(view.theme.canvas);
                painter.drawRoundedRect(cell.adjusted(in, in, -in, -in), 2 * in, 2 * in);
            }
            painter.setFont(pixelFont(std::max(7.0, 0.3 * view.cell.height()), isHole));
            painter.setPen(isHole ? view.theme.text : view.theme.mutedText);
            painter.drawText(cell, Qt::AlignCenter, QString::fromStdString(text));
        }
    }};
}

Layer labelsUnderLayer(const tiling::SavedBoard& board, const tiling::Piece& piece) {
    std::map<Cell, std::string> under;
    for (const Cell cell : piece.cells)
        if (const auto label = board.labels.find(cell); label != board.labels.end())
            under.insert(*label);
    return {[under, words = labelsLayer(board.puzzle.board, under)](QPainter& painter, const Viewport& view,
                                                                    double time) {
                const double in = 0.14 * view.cell.width();
                for (const auto& [cell, text] : under)
                    painter.fillRect(view.rectOf(cell).adjusted(in, in, -in, -in),
                                     withAlpha(floorColour(view.theme), 0.92));
                words.paint(painter, view, time);
            },
            Layer::Role::Aid};
}

Layer lettersLayer(std::map<Cell, std::string> letters) {
    return {[letters = std::move(letters)](QPainter& painter, const Viewport& view, double) {
        painter.setFont(cellFont(view, 0.55));
        painter.setPen(view.theme.text);
        for (const auto& [place, letter] : letters)
            if (const QRectF cell = view.rectOf(place); cell.width() >= 10 && cell.intersects(view.area))
                painter.drawText(cell, Qt::AlignCenter, QString::fromStdString(letter));
    }};
}

Layer piecesLayer(Size size, Looks looks, tiling::Pieces pins, tiling::Pieces laid,
                  std::optional<int> pickedOut) {
    return {[size, looks = std::move(looks), pins = std::move(pins), laid = std::move(laid),
             pickedOut](QPainter& painter, const Viewport& view, double time) {
                painter.setRenderHint(QPainter::Antialiasing, false);
                const QRect visible = view.visibleCells(cellsOf(size)).adjusted(0, 0, 0, 1);
                const auto paintOne = [&](const tiling::Piece& piece, bool isPinned, double arrival) {
                    if (std::ranges::none_of(piece.cells,
                                             [&](Cell cell) { return visible.contains(cell.x, cell.y); }))
                        return;
                    const bool fades = pickedOut && pickedOut != piece.kind && !view.forExport;
                    painter.setOpacity(arrival * (fades ? 0.28 : 1));
                    Viewport falling = view;
                    falling.origin.ry() -= (1 - arrival) * (1 - arrival) * view.cell.height();
                    paintPiece(painter, falling, looks, piece, isPinned);
                };
                for (const tiling::Piece& pin : pins)
                    paintOne(pin, true, 1);
                for (int step = 0; step < std::min(time, static_cast<double>(laid.size())); ++step)
                    paintOne(laid[step], false, std::min(time - step, 1.0));
            },
            Layer::Role::Content, tr("Pieces")};
}

Layer blameLayer(Size size, std::vector<Cell> blamed, QColor Theme::* ink) {
    return {[size, ink, blamed = std::move(blamed)](QPainter& painter, const Viewport& view, double) {
                Grid<bool> marked(size);
                for (const Cell place : blamed)
                    if (marked.contains(place))
                        marked[place] = true;
                QList<QLineF> hatching;
                QList<QLineF> border;
                const QRect visible = view.visibleCells(cellsOf(size));
                for (const Cell place : blamed) {
                    if (!visible.contains(place.x, place.y))
                        continue;
                    const QRectF cell = view.rectOf(place);
                    painter.fillRect(cell.toRect(), withAlpha(view.theme.*ink, 0.2));
                    if (cell.width() >= 12)
                        hatching << QLineF(cell.bottomLeft(), cell.topRight());
                    for (const Cell side : sides)
                        if (!marked.contains(place + side) || !marked[place + side])
                            border << edgeOf(cell, side);
                }
                painter.setPen(QPen(withAlpha(view.theme.*ink, 0.45), 1));
                painter.drawLines(hatching);
                painter.setPen(QPen(view.theme.*ink, qBound(1.0, view.cell.width() / 4, 2.5), Qt::SolidLine,
                                    Qt::RoundCap));
                painter.drawLines(border);
            },
            Layer::Role::Answer, tr("Marked cells")};
}

Layer gapsLayer(std::vector<Cell> gaps) {
    return {[gaps = std::move(gaps)](QPainter& painter, const Viewport& view, double) {
                for (const Cell gap : gaps)
                    if (const QRectF cell = view.rectOf(gap); cell.intersects(view.area))
                        paintGap(painter, cell, view.theme);
            },
            Layer::Role::Answer, tr("Gaps")};
}

Layer toggledCellsLayer(std::vector<Cell> cells, bool asHoles) {
    return {[cells = std::move(cells), asHoles](QPainter& painter, const Viewport& view, double) {
                painter.setPen(QPen(view.theme.success, qBound(2.0, view.cell.width() / 7, 5.0)));
                painter.setBrush(asHoles ? holeColour(view.theme) : floorColour(view.theme));
                for (const Cell place : cells)
                    painter.drawRoundedRect(view.rectOf(place), 3, 3);
            },
            Layer::Role::Aid};
}

Layer tagsLayer(std::vector<Tag> tags) {
    return {[tags = std::move(tags)](QPainter& painter, const Viewport& view, double) {
                for (const auto& [place, text, ink] : tags) {
                    const QPointF centre = view.origin + place * view.cell.width();
                    QRectF frame = tagFrame(view, centre, text);
                    frame.moveCenter(centre);
                    if (frame.intersects(view.area))
                        drawTag(painter, view, frame, text, view.theme.*ink);
                }
            },
            Layer::Role::Answer, tr("Labels")};
}

QLineF edgeOf(const QRectF& cell, Cell side) {
    const QPointF middle = cell.center() + QPointF(side.x * cell.width(), side.y * cell.height()) / 2;
    const QPointF along = QPointF(side.y * cell.width(), side.x * cell.height()) / 2;
    return {middle - along, middle + along};
}

QPointF middleOf(std::span<const Cell> cells) {
    const auto centreOf = [](Cell cell) { return QPointF(cell.x + 0.5, cell.y + 0.5); };
    QPointF mean;
    for (const Cell cell : cells)
        mean += centreOf(cell) / static_cast<double>(cells.size());
    return centreOf(
        std::ranges::min(cells, {}, [&](Cell cell) { return QLineF(mean, centreOf(cell)).length(); }));
}

Layer pieceInHandLayer(Looks looks, tiling::Piece piece, bool fits, bool isPin) {
    return {[looks = std::move(looks), piece = std::move(piece), fits, isPin](QPainter& painter,
                                                                              const Viewport& view, double) {
                painter.setOpacity(!fits ? 0.3 : isPin ? 0.9 : 0.7);
                paintPiece(painter, view, looks, piece, fits && isPin);
            },
            Layer::Role::Aid};
}

} // namespace triptych::ui
