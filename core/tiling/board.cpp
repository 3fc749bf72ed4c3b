#include "core/tiling/board.h"

#include "core/common/grid_walks.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace triptych::tiling {

Board::Board(Size size, const Cells& holes) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > maxBoardSide)
        throw std::invalid_argument("a board's sides must be from 1 to the limit of 256");
    holes_ = Grid<bool>(size);
    for (const Cell hole : holes)
        setHole(hole);
}

bool Board::hasRoomFor(const Piece& piece) const {
    return std::ranges::all_of(piece.cells, [this](Cell cell) { return isFree(cell); });
}

void Board::setHole(Cell cell, bool hole) {
    if (!holes_.contains(cell))
        throw std::invalid_argument("a hole must lie on its board");
    holes_[cell] = hole;
}

Cells Board::cellsThatAre(bool holes) const {
    return cellsWhere(size(), [&](Cell cell) { return holes_[cell] == holes; });
}

int Board::freeArea() const {
    return static_cast<int>(std::ranges::count(holes_.values(), false));
}

std::vector<Cells> Board::regions() const {
    const Cells cells = freeCells();
    Grid<int> regionOf(size(), -1);
    std::vector<Cells> all;
    for (const Cell start : cells) {
        if (regionOf[start] < 0) {
            regionOf[start] = static_cast<int>(all.size());
            floodFrom(start, [&](Cell cell) {
                return isFree(cell) && std::exchange(regionOf[cell], regionOf[start]) < 0;
            });
            all.emplace_back();
        }
        all[regionOf[start]].push_back(start);
    }
    std::ranges::sort(all, {}, [&](const Cells& region) {
        return std::pair(region.size(), size().indexOf(region.front()));
    });
    return all;
}

Board Board::resized(Size size) const {
    Cells kept = holes();
    std::erase_if(kept, [&](Cell hole) { return !size.contains(hole); });
    return Board(size, kept);
}

Board Board::without(const Pieces& pieces) const {
    Board rest = *this;
    for (const Piece& piece : pieces)
        for (const Cell cell : piece.cells)
            rest.setHole(cell);
    return rest;
}

} // namespace triptych::tiling
