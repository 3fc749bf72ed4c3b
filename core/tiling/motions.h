#pragma once

#include "core/common/grid.h"

#include <algorithm>

// How pieces move, whether they are tetrominoes or tiles of a set. Their cells stay in reading order.
namespace triptych::tiling {

constexpr bool readsBefore(Cell a, Cell b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

auto movedPiece(auto piece, Cell offset) {
    for (Cell& cell : piece.cells)
        cell = cell + offset;
    return piece;
}

/// A quarter turn clockwise.
auto turnedPiece(auto piece, Cell pivot) {
    for (Cell& cell : piece.cells)
        cell = pivot + Cell{pivot.y - cell.y, cell.x - pivot.x};
    std::ranges::sort(piece.cells, readsBefore);
    return piece;
}

} // namespace triptych::tiling
