#include "core/tiling/search/problem.h"

#include <memory>

namespace triptych::tiling {

Budget withinWork(const Budget& budget, Work work) {
    Budget limited = budget;
    limited.interrupt = [earlier = budget.interrupt,
                         polls = std::make_shared<std::atomic<Work>>(work / Meter::pollInterval)] {
        return --*polls < 0 || (earlier && earlier());
    };
    return limited;
}

Problem::Problem(const Puzzle& puzzle)
    : board(puzzle.board), set(puzzle.set), isBalanced(puzzle.isBalanced()) {
    for (const PieceKind& kind : set.kinds()) {
        Stock stock{kind.poses(), static_cast<int>(kind.shape.size()), std::abs(surplusOf(kind.shape)),
                    kind.least, kind.most};
        for (Cells& pose : stock.poses)
            pose = pieceAt(0, pose, Cell{} - pose.front()).cells;
        kinds.push_back(std::move(stock));
    }
    take(puzzle.pins);
    if (puzzle.isFitting())
        *this = withGaps(static_cast<int>(std::max(area - leastArea(), 0LL)));
}

void Problem::take(const Pieces& pieces) {
    board = board.without(pieces);
    area = board.freeArea();
    for (const Piece& piece : pieces) {
        Stock& stock = kinds[piece.kind];
        stock.least = std::max(stock.least - 1, 0);
        --stock.most;
        ++stock.pinned;
    }
    for (Stock& stock : kinds)
        stock.most = std::max(stock.least, std::min(stock.most, area / stock.size));
}

Problem Problem::after(const Pieces& pieces) const {
    Problem rest = *this;
    rest.take(pieces);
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
    loose.kinds.resize(set.size());
    for (Stock& stock : loose.kinds)
        stock.least = 0;
    loose.take({});
    return loose;
}

Problem Problem::withGaps(int most) const {
    Problem loose = *this;
    loose.kinds.push_back({.poses = {Cells{Cell{}}}, .size = 1, .surplus = 1, .most = most});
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

bool Problem::allows(const Piece& piece) const {
    return piece.kind >= 0 && piece.kind < set.size() && !piece.cells.empty() &&
           std::ranges::count(kinds[piece.kind].poses, piece.movedBy(Cell{} - piece.cells.front()).cells) > 0;
}

Pieces Problem::placesOf(int kind, Meter& meter) const {
    Pieces places;
    forEachPlace(kind, meter,
                 [&](const Cells& pose, Cell first) { places.push_back(pieceAt(kind, pose, first)); });
    return places;
}

Cells Problem::cellsInSweepOrder() const {
    Cells cells = board.freeCells();
    if (board.size().width > board.size().height)
        std::ranges::sort(cells);
    return cells;
}

} // namespace triptych::tiling
