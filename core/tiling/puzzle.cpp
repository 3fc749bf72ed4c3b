#include "core/tiling/puzzle.h"

#include <algorithm>
#include <stdexcept>

namespace triptych::tiling {

Board::Board(Size size, const std::vector<Cell>& holes) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > maxBoardSide)
        throw std::invalid_argument("a board's sides must be from 1 to the limit of 256");
    holes_ = Grid<bool>(size);
    for (const Cell hole : holes)
        setHole(hole);
}

void Board::setHole(Cell cell, bool hole) {
    if (!holes_.contains(cell))
        throw std::invalid_argument("a hole must lie on its board");
    holes_[cell] = hole;
}

std::vector<Cell> Board::holes() const {
    std::vector<Cell> cells;
    for (int index = 0; index < size().area(); ++index)
        if (holes_.values()[index])
            cells.push_back(size().cellAt(index));
    return cells;
}

int Board::freeArea() const {
    return static_cast<int>(std::ranges::count(holes_.values(), false));
}

Board Board::resized(Size size) const {
    std::vector<Cell> kept = holes();
    std::erase_if(kept, [&](Cell hole) { return !size.contains(hole); });
    return Board(size, kept);
}

KindSet Puzzle::kindsInPlay() const {
    if (!exactly)
        return kinds;
    KindSet wanted;
    for (const Kind kind : allKinds)
        wanted.set(kind, (*exactly)[kind] > 0);
    return wanted;
}

} // namespace triptych::tiling
