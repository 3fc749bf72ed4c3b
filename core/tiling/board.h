#pragma once

#include "core/tiling/piece.h"

namespace triptych::tiling {

inline constexpr Size defaultBoardSize{10, 20};
inline constexpr int maxBoardSide = 256;

class Board {
public:
    Board() : Board(defaultBoardSize) {}
    /// Throws std::invalid_argument for a side below 1 or above maxBoardSide, or a hole off the board.
    explicit Board(Size size, const Cells& holes = Cells());

    Size size() const { return holes_.size(); }
    bool isHole(Cell cell) const { return holes_.contains(cell) && holes_[cell]; }
    /// On the board and no hole.
    bool isFree(Cell cell) const { return holes_.contains(cell) && !holes_[cell]; }
    bool hasRoomFor(const Piece& piece) const;
    /// Throws std::invalid_argument for a cell off the board.
    void setHole(Cell cell, bool hole = true);

    Cells holes() const { return cellsThatAre(true); }
    Cells freeCells() const { return cellsThatAre(false); }
    int freeArea() const;
    /// The parts that holes cut off from each other, smallest first.
    std::vector<Cells> regions() const;

    /// Keeps the holes that still fit.
    Board resized(Size size) const;
    /// With holes where the pieces lie.
    Board without(const Pieces& pieces) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    Cells cellsThatAre(bool holes) const;

    Grid<bool> holes_;
};

} // namespace triptych::tiling
