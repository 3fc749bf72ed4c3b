#include "core/tiling/sets/search/problem.h"

namespace triptych::tiling::sets {

Problem::Problem(const SetPuzzle& puzzle) : board(puzzle.board) {
    for (const PieceKind& kind : puzzle.set.kinds) {
        Stock stock{kind.name,
                    posesOf(kind.shape, puzzle.set.flips),
                    static_cast<int>(kind.shape.size()),
                    std::abs(surplusOf(kind.shape)),
                    kind.least,
                    kind.most};
        for (Shape& pose : stock.poses)
            pose = tileAt(0, pose, Cell{} - pose.front()).cells;
        kinds.push_back(std::move(stock));
    }
    take(puzzle.pins);
}

void Problem::take(const Tiles& tiles) {
    board = boardWithout(std::move(board), tiles);
    area = board.freeArea();
    for (const Tile& tile : tiles) {
        Stock& stock = kinds[tile.kind];
        stock.least = std::max(stock.least - 1, 0);
        --stock.most;
    }
    for (Stock& stock : kinds)
        stock.most = std::max(stock.least, std::min(stock.most, area / stock.size));
}

Problem Problem::after(const Tiles& tiles) const {
    Problem rest = *this;
    rest.take(tiles);
    return rest;
}

Problem Problem::on(Board part) const {
    Problem smaller = *this;
    smaller.board = std::move(part);
    smaller.take({});
    return smaller;
}

Problem Problem::relaxed() const {
    Problem loose = *this;
    for (Stock& stock : loose.kinds)
        stock.least = 0;
    loose.take({});
    return loose;
}

long long Problem::leastArea() const {
    long long sum = 0;
    for (const Stock& stock : kinds)
        sum += static_cast<long long>(stock.least) * stock.size;
    return sum;
}

long long Problem::mostArea() const {
    long long sum = 0;
    for (const Stock& stock : kinds)
        sum += static_cast<long long>(stock.most) * stock.size;
    return sum;
}

Tiles Problem::placesOf(int kind, Meter& meter) const {
    Tiles places;
    forEachPlace(kind, meter,
                 [&](const Shape& pose, Cell first) { places.push_back(tileAt(kind, pose, first)); });
    return places;
}

Shape Problem::cellsInSweepOrder() const {
    Shape cells = freeCellsOf(board);
    if (board.size().width > board.size().height)
        std::ranges::sort(cells);
    return cells;
}

std::vector<Shape> Problem::regions() const {
    std::vector<Shape> all;
    Board unseen = board;
    for (const Cell start : freeCellsOf(board)) {
        if (!unseen.isFree(start))
            continue;
        Shape& region = all.emplace_back(Shape{start});
        unseen.setHole(start);
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Cell side : sides) {
                if (const Cell cell = region[next] + side; unseen.isFree(cell)) {
                    unseen.setHole(cell);
                    region.push_back(cell);
                }
            }
        }
        std::ranges::sort(region, readsBefore);
    }
    std::ranges::sort(all, {}, [](const Shape& region) { return std::pair(region.size(), region.front()); });
    return all;
}

int surplusOf(const Shape& cells) {
    int surplus = 0;
    for (const Cell cell : cells)
        surplus += (cell.x + cell.y) % 2 == 0 ? 1 : -1;
    return surplus;
}

} // namespace triptych::tiling::sets
