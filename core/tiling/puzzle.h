#pragma once

#include "core/common/grid.h"
#include "core/tiling/tetromino.h"

#include <optional>
#include <vector>

namespace triptych::tiling {

inline constexpr Size defaultBoardSize{10, 20};
inline constexpr int maxBoardSide = 256;

class Board {
public:
    Board() : Board(defaultBoardSize) {}
    /// Throws std::invalid_argument for a side below 1 or above maxBoardSide, or a hole off the board.
    explicit Board(Size size, const std::vector<Cell>& holes = {});

    Size size() const { return holes_.size(); }
    bool isHole(Cell cell) const { return holes_.contains(cell) && holes_[cell]; }
    /// On the board and no hole.
    bool isFree(Cell cell) const { return holes_.contains(cell) && !holes_[cell]; }
    /// Throws std::invalid_argument for a cell off the board.
    void setHole(Cell cell, bool hole = true);

    /// In reading order.
    std::vector<Cell> holes() const;
    int freeArea() const;
    /// Keeps the holes that still fit.
    Board resized(Size size) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    Grid<bool> holes_;
};

/// The solver lists pieces in the reading order of their first cells, so that equal tilings compare equal.
using Tiling = std::vector<Piece>;

struct Puzzle {
    Board board;
    /// Pieces that every tiling must hold. They count like any other, and may be of a kind not in `kinds`.
    std::vector<Piece> pins;
    /// The kinds to use, among which evenness is measured.
    KindSet kinds = KindSet::all();
    /// Exactly these pieces, pins included. Overrides `kinds`.
    std::optional<Counts> exactly;

    /// `kinds`, or those that `exactly` asks for.
    KindSet kindsInPlay() const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace triptych::tiling
