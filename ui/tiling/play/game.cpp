#include "ui/tiling/play/game.h"

#include "core/common/sorting.h"
#include "ui/tiling/board_edits.h"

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

tiling::Counts BoardGame::counts(const tiling::Puzzle& puzzle) const {
    return tiling::countsOf(laid) + tiling::countsOf(puzzle.pins);
}

std::optional<int> BoardGame::leftOf(tiling::Kind kind, const tiling::Puzzle& puzzle) const {
    if (puzzle.exactly)
        return std::max(0, (*puzzle.exactly)[kind] - counts(puzzle)[kind]);
    return puzzle.kinds.contains(kind) ? std::nullopt : std::optional(0);
}

bool BoardGame::canLay(const tiling::Piece& piece, const tiling::Puzzle& puzzle) const {
    return leftOf(piece.kind, puzzle) != 0 && canBePinned(puzzle, piece) &&
           std::ranges::none_of(piece.cells, [&](Cell cell) { return pieceAt(cell).has_value(); });
}

tiling::Piece BoardGame::settled(const tiling::Piece& piece, Cell place, const tiling::Puzzle& puzzle) const {
    auto grips = piece.cells;
    sortFew(grips, [&](Cell cell) { return std::abs(cell.x - place.x) + std::abs(cell.y - place.y); });
    for (const Cell grip : grips)
        if (const tiling::Piece shifted = piece.movedBy(place - grip); canLay(shifted, puzzle))
            return shifted;
    return piece;
}

int BoardGame::bareCells(const tiling::Puzzle& puzzle) const {
    return puzzle.board.freeArea() - 4 * counts(puzzle).total();
}

} // namespace triptych::ui
