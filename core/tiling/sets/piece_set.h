#pragma once

#include "core/tiling/motions.h"
#include "core/tiling/puzzle.h"

#include <cstdint>
#include <string>
#include <vector>

// Puzzles with any polyominoes in place of the seven tetrominoes.
namespace triptych::tiling::sets {

inline constexpr int maxKinds = 512;
inline constexpr int maxPieceCells = 64;
inline constexpr int maxNameBytes = 64;
/// As many copies as any board can hold.
inline constexpr int anyNumber = maxBoardSide * maxBoardSide;

/// Cells in reading order.
using Shape = std::vector<Cell>;

struct PieceKind {
    /// One word.
    std::string name;
    /// Connected, and touching x = 0 and y = 0.
    Shape shape;
    int least = 1;
    int most = 1;
    /// 0xRRGGBB, if one was chosen.
    std::optional<std::uint32_t> colour;

    friend bool operator==(const PieceKind&, const PieceKind&) = default;
};

struct PieceSet {
    std::vector<PieceKind> kinds;
    bool flips = false;

    int size() const { return static_cast<int>(kinds.size()); }
    long long leastArea() const;
    long long mostArea() const;

    friend bool operator==(const PieceSet&, const PieceSet&) = default;
};

/// A piece of a set in its place.
struct Tile {
    /// An index into the set's kinds.
    int kind = 0;
    Shape cells;

    bool covers(Cell cell) const;
    Tile movedBy(Cell offset) const;
    /// A quarter turn clockwise.
    Tile turnedAbout(Cell pivot) const;
    /// Left for right.
    Tile flippedAbout(Cell pivot) const;

    friend auto operator<=>(const Tile&, const Tile&) = default;
};

using Tiles = std::vector<Tile>;

struct SetPuzzle {
    Board board;
    PieceSet set;
    /// Pieces that every answer must hold. They count like any other.
    Tiles pins;

    friend bool operator==(const SetPuzzle&, const SetPuzzle&) = default;
};

/// Sorted, and moved to touch x = 0 and y = 0.
Shape normalised(Shape cells);
/// Of a normalised shape.
Size extentOf(const Shape& shape);
bool isConnected(const Shape& cells);
/// The different ways in which a shape can lie, normalised and sorted, so that the first names them all.
std::vector<Shape> posesOf(const Shape& shape, bool flips);
Shape mirrorOf(const Shape& shape);

/// In the reading order of their first cells, so that equal tilings compare equal.
Tiles inReadingOrder(Tiles tiles);
std::vector<int> countsOf(const Tiles& tiles, const PieceSet& set);
/// The board with holes where the tiles lie.
Board boardWithout(Board board, const Tiles& tiles);
/// In reading order.
Shape freeCellsOf(const Board& board);

/// The seven tetrominoes are a set too, with the kinds in the order of `allKinds`.
SetPuzzle asSetPuzzle(const Puzzle& puzzle);
Tile tileOf(const Piece& piece);
Tiles tilesOf(const std::vector<Piece>& pieces);
/// For tiles of that set.
Piece pieceOf(const Tile& tile);
std::vector<Piece> piecesOf(const Tiles& tiles);

} // namespace triptych::tiling::sets
