#include "ui/tiling/play/game.h"

#include "core/common/sorting.h"
#include "ui/tiling/board_edits.h"

#include <algorithm>

namespace triptych::ui {

std::optional<tiling::Tile> BoardGame::pieceAt(Cell place) const {
    const auto found =
        std::ranges::find_if(laid, [&](const tiling::Tile& piece) { return piece.covers(place); });
    return found == laid.end() ? std::nullopt : std::optional(*found);
}

void BoardGame::lift(const tiling::Tile& piece) {
    std::erase(laid, piece);
}

tiling::Counts BoardGame::counts(const tiling::sets::SetPuzzle& puzzle) const {
    return tiling::countsOf(tiling::sets::piecesOf(laid)) +
           tiling::countsOf(tiling::sets::piecesOf(puzzle.pins));
}

std::optional<int> BoardGame::leftOf(int kind, const tiling::sets::SetPuzzle& puzzle) const {
    const int most = puzzle.set.kinds[kind].most;
    const auto used = std::ranges::count(laid, kind, &tiling::Tile::kind) +
                      std::ranges::count(puzzle.pins, kind, &tiling::Tile::kind);
    return most == tiling::sets::anyNumber ? std::nullopt
                                           : std::optional(std::max(0, most - static_cast<int>(used)));
}

bool BoardGame::canLay(const tiling::Tile& piece, const tiling::sets::SetPuzzle& puzzle) const {
    return leftOf(piece.kind, puzzle) != 0 && canBePinned(puzzle, piece) &&
           std::ranges::none_of(piece.cells, [&](Cell cell) { return pieceAt(cell).has_value(); });
}

tiling::Tile BoardGame::settled(const tiling::Tile& piece, Cell place,
                                const tiling::sets::SetPuzzle& puzzle) const {
    auto grips = piece.cells;
    sortFew(grips, [&](Cell cell) { return std::abs(cell.x - place.x) + std::abs(cell.y - place.y); });
    for (const Cell grip : grips)
        if (const tiling::Tile shifted = piece.movedBy(place - grip); canLay(shifted, puzzle))
            return shifted;
    return piece;
}

int BoardGame::bareCells(const tiling::sets::SetPuzzle& puzzle) const {
    return boardWithout(boardWithout(puzzle.board, puzzle.pins), laid).freeArea();
}

} // namespace triptych::ui
