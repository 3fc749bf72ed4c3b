#include "ui/tiling/play/game.h"

#include "core/common/sorting.h"

#include <algorithm>

namespace triptych::ui {

std::optional<tiling::Piece> BoardGame::pieceAt(Cell place) const {
    const auto found =
        std::ranges::find_if(laid, [&](const tiling::Piece& piece) { return piece.covers(place); });
    return found == laid.end() ? std::nullopt : std::optional(*found);
}

void BoardGame::lift(const tiling::Piece& piece) {
    std::erase(laid, piece);
}

tiling::Pieces BoardGame::withPins(const tiling::Puzzle& puzzle) const {
    return joined(puzzle.pins, laid);
}

tiling::Counts BoardGame::counts(const tiling::Puzzle& puzzle) const {
    return puzzle.set.countsOf(withPins(puzzle));
}

std::optional<int> BoardGame::leftOf(int kind, const tiling::Puzzle& puzzle) const {
    const int most = puzzle.set[kind].most;
    const auto used = std::ranges::count(laid, kind, &tiling::Piece::kind) +
                      std::ranges::count(puzzle.pins, kind, &tiling::Piece::kind);
    return most == tiling::anyNumber ? std::nullopt
                                     : std::optional(std::max(0, most - static_cast<int>(used)));
}

bool BoardGame::canLay(const tiling::Piece& piece, const tiling::Puzzle& puzzle) const {
    return leftOf(piece.kind, puzzle) != 0 && puzzle.openBoard().without(laid).hasRoomFor(piece);
}

tiling::Piece BoardGame::settled(const tiling::Piece& piece, Cell place, const tiling::Puzzle& puzzle) const {
    auto grips = piece.cells;
    sortFew(grips, [&](Cell cell) { return std::abs(cell.x - place.x) + std::abs(cell.y - place.y); });
    for (const Cell grip : grips)
        if (tiling::Piece shifted = piece.movedBy(place - grip); canLay(shifted, puzzle))
            return shifted;
    return piece;
}

int BoardGame::bareCells(const tiling::Puzzle& puzzle) const {
    return puzzle.openBoard().without(laid).freeArea();
}

int BoardGame::piecesOwed(const tiling::Puzzle& puzzle) const {
    const tiling::Counts used = counts(puzzle);
    int owed = 0;
    for (int kind = 0; kind < puzzle.set.size(); ++kind)
        owed += std::max(0, puzzle.set[kind].least - used[kind]);
    return owed;
}

} // namespace triptych::ui
