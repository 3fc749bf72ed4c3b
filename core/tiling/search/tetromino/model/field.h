#pragma once

#include "core/tiling/search/tetromino/model/tetromino.h"

#include <bit>
#include <cstdint>
#include <span>

namespace triptych::tiling {

/// A shape is one turn of one kind.
inline constexpr int shapeCount = 19;

/// A shape whose first cell in reading order lies on `anchor`.
struct Placement {
    int anchor = -1;
    int shape = 0;

    explicit operator bool() const { return anchor >= 0; }
    friend bool operator==(Placement, Placement) = default;
};

/// A set of the placements over one cell: bit s of word i is shape s with its i-th cell there.
using Covering = std::array<std::uint32_t, 4>;

constexpr bool intersect(const Covering& a, const Covering& b) {
    return ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3])) != 0;
}

/// The cells that remain to be covered and the placements that may still do it. Cells are numbered in reading
/// order, with a closed margin so that no neighbour needs a bounds check.
class Field {
public:
    explicit Field(const Problem& problem);

    /// The size of an array with an entry for each cell number.
    int extent() const { return static_cast<int>(coverings_.size()); }
    const std::vector<int>& openCells() const { return openCells_; }
    Cell cellAt(int cell) const { return {cell % stride_, cell / stride_ - margin}; }
    int numberOf(Cell cell) const { return (cell.y + margin) * stride_ + cell.x; }
    std::vector<Cell> cellsAt(std::span<const int> cells) const;
    /// The chessboard colour, 1 or -1.
    int colourOf(int cell) const { return colours_[cell]; }
    bool isOpen(int cell) const { return colours_[cell] != 0; }
    /// What to add to a cell for each of its neighbours.
    std::array<int, 4> steps() const { return {1, stride_, -1, -stride_}; }

    Tetromino kindOf(Placement placement) const { return allTetrominoes[shapes_[placement.shape].kind]; }
    std::array<int, 4> cellsOf(Placement placement) const {
        std::array<int, 4> cells = offsets_[placement.shape];
        for (int& cell : cells)
            cell += placement.anchor;
        return cells;
    }
    Piece pieceOf(Placement placement) const;
    /// None unless the piece, with its cells in reading order, is a placement of this field.
    Placement placementOf(const Piece& piece) const;

    const Covering& coveringOf(int cell) const { return coverings_[cell]; }
    bool isCoverable(int cell) const { return coverings_[cell] != Covering{}; }
    bool isAlive(Placement placement) const {
        return (coverings_[placement.anchor][0] >> placement.shape & 1) != 0;
    }
    int placementsOver(int cell) const;
    /// `cells` must be whole regions.
    int placementsOn(std::span<const int> cells) const;
    void remove(Placement placement);
    /// Of all conceivable placements over cell 0, those that also cover the cell `offset`.
    Covering alsoCovering(int offset) const;

    /// Visits the placements whose `nth` cell is `cell`. The visitor may remove placements.
    template <typename Visit>
    void forEachWithNth(int cell, int nth, Visit visit) const {
        for (std::uint32_t bits = coverings_[cell][nth]; bits != 0; bits &= bits - 1) {
            const int shape = std::countr_zero(bits);
            visit(Placement{cell - offsets_[shape][nth], shape});
        }
    }
    template <typename Visit>
    void forEachOver(int cell, Visit visit) const {
        for (int nth = 0; nth < 4; ++nth)
            forEachWithNth(cell, nth, visit);
    }

    /// Two neighbours are linked while some placement covers both.
    bool isLinked(int cell, int side) const { return intersect(coverings_[cell], links_[side]); }
    template <typename Visit>
    void forEachLinked(int cell, Visit visit) const {
        for (int side = 0; side < 4; ++side)
            if (isLinked(cell, side))
                visit(cell + steps()[side]);
    }

private:
    static constexpr int margin = 4;

    void listShapes();
    void addPlacements(TetrominoSet kinds);

    int stride_;
    std::array<Piece, shapeCount> shapes_;
    std::array<std::array<int, 4>, shapeCount> offsets_{};
    std::array<Covering, 4> links_{};
    std::vector<Covering> coverings_;
    std::vector<std::int16_t> colours_;
    std::vector<int> openCells_;
};

/// Walks outward from a cell along links.
class Flood {
public:
    explicit Flood(const Field& field) : field_(field), visits_(field.extent()) {}

    /// The `limit` cells nearest to `start`, nearest first; fewer if no more are linked.
    std::vector<int> around(int start, std::size_t limit = SIZE_MAX);

private:
    const Field& field_;
    std::vector<int> visits_;
    int visit_ = 0;
};

} // namespace triptych::tiling
