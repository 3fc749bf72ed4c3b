#include "tests/core/tiling/oracle.h"

#include "core/tiling/checker.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

void setHoles(Board& board, const Piece& piece, bool hole) {
    for (const Cell cell : piece.cells)
        board.setHole(cell, hole);
}

/// Laid pieces become holes of `rest`.
void tryAll(const Puzzle& puzzle, Board& rest, int first, Tiling& laid, std::vector<Tiling>& found) {
    const Size size = rest.size();
    while (first < size.area() && !rest.isFree(size.cellAt(first)))
        ++first;
    if (first == size.area()) {
        if (!puzzle.exactly || countsOf(laid) == *puzzle.exactly)
            found.push_back(laid);
        return;
    }
    for (const Kind kind : allKinds) {
        if (!puzzle.exactly && !puzzle.kinds.contains(kind))
            continue;
        for (const Piece& turn : turnsOf(kind)) {
            const Piece piece = turn.movedBy(size.cellAt(first) - turn.cells[0]);
            if (!std::ranges::all_of(piece.cells, [&](Cell cell) { return rest.isFree(cell); }))
                continue;
            setHoles(rest, piece, true);
            laid.push_back(piece);
            tryAll(puzzle, rest, first, laid, found);
            laid.pop_back();
            setHoles(rest, piece, false);
        }
    }
}

} // namespace

std::vector<Tiling> allTilings(const Puzzle& puzzle) {
    Board rest = puzzle.board;
    for (const Piece& pin : puzzle.pins)
        setHoles(rest, pin, true);
    Tiling laid = puzzle.pins;
    std::vector<Tiling> found;
    tryAll(puzzle, rest, 0, laid, found);
    return found;
}

std::vector<Counts> countsOfAllTilings(const Puzzle& puzzle) {
    std::vector<Counts> counts;
    for (const Tiling& tiling : allTilings(puzzle))
        counts.push_back(countsOf(tiling));
    return counts;
}

std::vector<Piece> allPlacements(const Puzzle& puzzle) {
    std::vector<Piece> placements;
    std::vector<Piece> laid = puzzle.pins;
    laid.emplace_back();
    for (int index = 0; index < puzzle.board.size().area(); ++index) {
        for (const Kind kind : allKinds) {
            for (const Piece& turn : turnsOf(kind)) {
                laid.back() = turn.movedBy(puzzle.board.size().cellAt(index));
                if (puzzle.kindsInPlay().contains(kind) && !findMisfit(puzzle.board, laid))
                    placements.push_back(laid.back());
            }
        }
    }
    return placements;
}

Puzzle smallPuzzle(Random& random) {
    const Size size{random.between(3, 7), random.between(3, 6)};
    Puzzle puzzle{Board(size)};
    const int area = std::min(24, size.area() / 4 * 4 - 4 * random.below(2));
    while (puzzle.board.freeArea() > area)
        puzzle.board.setHole(size.cellAt(random.below(size.area())));
    const Piece pin = turnsOf(allKinds[random.below(7)])[0].movedBy(size.cellAt(random.below(size.area())));
    if (random.percent(50) && !findMisfit(puzzle.board, {pin}))
        puzzle.pins = {pin};
    if (random.percent(30)) {
        for (const Kind kind : allKinds)
            puzzle.kinds.set(kind, random.percent(65));
    } else if (random.percent(35)) {
        puzzle.exactly.emplace();
        while (puzzle.exactly->total() * 4 < area)
            ++(*puzzle.exactly)[allKinds[random.below(7)]];
    }
    return puzzle;
}

Puzzle pocketPuzzle(Random& random) {
    const Size size{random.between(8, 10), random.between(7, 9)};
    Puzzle puzzle{Board(size)};
    if (random.percent(40))
        for (const Kind kind : allKinds)
            puzzle.kinds.set(kind, kind == Kind::L || random.percent(60));
    Tiling pieces;
    for (int tries = 0; tries < 150 && pieces.size() < 9; ++tries) {
        const Kind kind = allKinds[random.below(kindCount)];
        const Piece& turn = turnsOf(kind)[random.below(turnsOf(kind).size())];
        pieces.push_back(turn.movedBy(size.cellAt(random.below(size.area()))));
        if (!puzzle.kinds.contains(kind) || findMisfit(puzzle.board, pieces))
            pieces.pop_back();
    }
    for (int index = 0; index < size.area(); ++index)
        puzzle.board.setHole(size.cellAt(index));
    for (const Piece& piece : pieces)
        setHoles(puzzle.board, piece, false);
    return puzzle;
}

} // namespace triptych::tiling
