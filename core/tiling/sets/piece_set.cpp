#include "core/tiling/sets/piece_set.h"

#include <algorithm>

namespace triptych::tiling::sets {

long long PieceSet::leastArea() const {
    long long area = 0;
    for (const PieceKind& kind : kinds)
        area += kind.least * std::ssize(kind.shape);
    return area;
}

long long PieceSet::mostArea() const {
    long long area = 0;
    for (const PieceKind& kind : kinds)
        area += kind.most * std::ssize(kind.shape);
    return area;
}

bool Tile::covers(Cell cell) const {
    return std::ranges::find(cells, cell) != cells.end();
}

Tile Tile::movedBy(Cell offset) const {
    return movedPiece(*this, offset);
}

Tile Tile::turnedAbout(Cell pivot) const {
    return turnedPiece(*this, pivot);
}

Tile Tile::flippedAbout(Cell pivot) const {
    Tile flipped = *this;
    for (Cell& cell : flipped.cells)
        cell.x = 2 * pivot.x - cell.x;
    std::ranges::sort(flipped.cells, readsBefore);
    return flipped;
}

Shape normalised(Shape cells) {
    if (cells.empty())
        return cells;
    std::ranges::sort(cells, readsBefore);
    const Cell corner{std::ranges::min(cells).x, cells.front().y};
    for (Cell& cell : cells)
        cell = cell - corner;
    return cells;
}

Size extentOf(const Shape& shape) {
    return {std::ranges::max(shape).x + 1, shape.back().y + 1};
}

bool isConnected(const Shape& cells) {
    if (cells.empty())
        return false;
    Shape unreached(cells.begin() + 1, cells.end());
    Shape reached{cells.front()};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const Cell side : sides)
            if (const Cell neighbour = reached[next] + side; std::erase(unreached, neighbour) > 0)
                reached.push_back(neighbour);
    return unreached.empty();
}

std::vector<Shape> posesOf(const Shape& shape, bool flips) {
    std::vector<Shape> poses;
    Tile tile{0, shape};
    for (int turn = 0; turn < 4; ++turn, tile = tile.turnedAbout({})) {
        poses.push_back(normalised(tile.cells));
        if (flips)
            poses.push_back(mirrorOf(tile.cells));
    }
    std::ranges::sort(poses);
    poses.erase(std::unique(poses.begin(), poses.end()), poses.end());
    return poses;
}

Shape mirrorOf(const Shape& shape) {
    return normalised(Tile{0, shape}.flippedAbout({}).cells);
}

Tiles inReadingOrder(Tiles tiles) {
    std::ranges::sort(tiles, readsBefore, [](const Tile& tile) { return tile.cells.front(); });
    return tiles;
}

std::vector<int> countsOf(const Tiles& tiles, const PieceSet& set) {
    std::vector<int> counts(set.kinds.size());
    for (const Tile& tile : tiles)
        ++counts[tile.kind];
    return counts;
}

Board boardWithout(Board board, const Tiles& tiles) {
    for (const Tile& tile : tiles)
        for (const Cell cell : tile.cells)
            board.setHole(cell);
    return board;
}

Shape freeCellsOf(const Board& board) {
    Shape cells;
    for (int index = 0; index < board.size().area(); ++index)
        if (const Cell cell = board.size().cellAt(index); board.isFree(cell))
            cells.push_back(cell);
    return cells;
}

SetPuzzle asSetPuzzle(const Puzzle& puzzle) {
    SetPuzzle general{puzzle.board, {}, tilesOf(puzzle.pins)};
    const Counts pinned = tiling::countsOf(puzzle.pins);
    for (const Kind kind : allKinds) {
        const int least = puzzle.exactly ? (*puzzle.exactly)[kind] : 0;
        const int most = puzzle.exactly ? least : puzzle.kinds.contains(kind) ? anyNumber : pinned[kind];
        general.set.kinds.push_back({{letterOf(kind)}, tileOf(turnsOf(kind).front()).cells, least, most});
    }
    return general;
}

Tile tileOf(const Piece& piece) {
    return {static_cast<int>(piece.kind), {piece.cells.begin(), piece.cells.end()}};
}

Tiles tilesOf(const std::vector<Piece>& pieces) {
    Tiles tiles(pieces.size());
    std::ranges::transform(pieces, tiles.begin(), tileOf);
    return tiles;
}

Piece pieceOf(const Tile& tile) {
    Piece piece{allKinds.at(tile.kind)};
    for (std::size_t nth = 0; nth < piece.cells.size(); ++nth)
        piece.cells[nth] = tile.cells.at(nth);
    return piece;
}

std::vector<Piece> piecesOf(const Tiles& tiles) {
    std::vector<Piece> pieces(tiles.size());
    std::ranges::transform(tiles, pieces.begin(), pieceOf);
    return pieces;
}

} // namespace triptych::tiling::sets
