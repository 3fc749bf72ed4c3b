#include "core/tiling/piece.h"

#include "core/common/grid_walks.h"

#include <algorithm>

namespace triptych::tiling {

bool Piece::covers(Cell cell) const {
    return std::ranges::find(cells, cell) != cells.end();
}

Piece Piece::movedBy(Cell offset) const {
    Piece moved = *this;
    for (Cell& cell : moved.cells)
        cell = cell + offset;
    return moved;
}

Piece Piece::turnedAbout(Cell pivot) const {
    Piece turned = *this;
    for (Cell& cell : turned.cells)
        cell = pivot + Cell{pivot.y - cell.y, cell.x - pivot.x};
    std::ranges::sort(turned.cells, readsBefore);
    return turned;
}

Piece Piece::flippedAbout(Cell pivot) const {
    Piece flipped = *this;
    for (Cell& cell : flipped.cells)
        cell.x = 2 * pivot.x - cell.x;
    std::ranges::sort(flipped.cells, readsBefore);
    return flipped;
}

Pieces inReadingOrder(Pieces pieces) {
    for (Piece& piece : pieces)
        std::ranges::sort(piece.cells, readsBefore);
    std::ranges::sort(pieces, readsBefore, [](const Piece& piece) { return piece.cells.front(); });
    return pieces;
}

Pieces joined(Pieces some, const Pieces& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

Cells cellsOf(const Pieces& pieces) {
    Cells cells;
    for (const Piece& piece : pieces)
        cells.insert(cells.end(), piece.cells.begin(), piece.cells.end());
    std::ranges::sort(cells, readsBefore);
    return cells;
}

Cells normalised(Cells cells) {
    if (cells.empty())
        return cells;
    std::ranges::sort(cells, readsBefore);
    const Cell corner{std::ranges::min(cells).x, cells.front().y};
    for (Cell& cell : cells)
        cell = cell - corner;
    return cells;
}

Size extentOf(const Cells& shape) {
    return {std::ranges::max(shape).x + 1, shape.back().y + 1};
}

bool isConnected(const Cells& cells) {
    if (cells.empty())
        return false;
    Cells unreached(cells.begin() + 1, cells.end());
    floodFrom(cells.front(), [&](Cell cell) { return std::erase(unreached, cell) > 0; });
    return unreached.empty();
}

Cells mirrorOf(const Cells& shape) {
    return normalised(Piece{0, shape}.flippedAbout({}).cells);
}

std::vector<Cells> posesOf(const Cells& shape, Motion motion) {
    std::vector<Cells> poses;
    Piece piece{0, shape};
    for (int turn = 0; turn < (motion == Motion::Fixed ? 1 : 4); ++turn, piece = piece.turnedAbout({})) {
        poses.push_back(normalised(piece.cells));
        if (motion == Motion::Free)
            poses.push_back(mirrorOf(piece.cells));
    }
    std::ranges::sort(poses);
    poses.erase(std::unique(poses.begin(), poses.end()), poses.end());
    return poses;
}

int surplusOf(const Cells& cells) {
    int surplus = 0;
    for (const Cell cell : cells)
        surplus += (cell.x + cell.y) % 2 == 0 ? 1 : -1;
    return surplus;
}

} // namespace triptych::tiling
