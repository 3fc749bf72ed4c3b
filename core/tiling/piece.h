#pragma once

#include "core/common/grid.h"

#include <vector>

namespace triptych::tiling {

/// In reading order, wherever this library hands them out.
using Cells = std::vector<Cell>;

constexpr bool readsBefore(Cell a, Cell b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

/// A piece in its place.
struct Piece {
    /// An index into its set.
    int kind = 0;
    Cells cells;

    bool covers(Cell cell) const;
    Piece movedBy(Cell offset) const;
    /// A quarter turn clockwise.
    Piece turnedAbout(Cell pivot) const;
    /// Left for right.
    Piece flippedAbout(Cell pivot) const;

    friend auto operator<=>(const Piece&, const Piece&) = default;
};

using Pieces = std::vector<Piece>;

/// By their first cells, so that equal tilings compare equal.
Pieces inReadingOrder(Pieces pieces);
Pieces joined(Pieces some, const Pieces& more);
Cells cellsOf(const Pieces& pieces);

/// How a piece may be moved before it is laid.
enum class Motion {
    Free,     ///< It turns and flips.
    OneSided, ///< It only turns.
    Fixed,
};

/// Sorted, and moved to touch x = 0 and y = 0.
Cells normalised(Cells cells);
/// Of a normalised shape.
Size extentOf(const Cells& shape);
bool isConnected(const Cells& cells);
Cells mirrorOf(const Cells& shape);
/// The different ways in which a shape can lie, normalised and sorted.
std::vector<Cells> posesOf(const Cells& shape, Motion motion);
/// On a chessboard whose top left cell is dark, the dark cells less the light ones.
int surplusOf(const Cells& cells);

} // namespace triptych::tiling
