#include "core/tiling/search/layout.h"

#include <algorithm>

namespace triptych::tiling {

Tiling Layout::piecesWith(const std::vector<Piece>& pins) const {
    const auto rowFirst = [](Cell cell) { return Cell{cell.y, cell.x}; };
    Tiling pieces = pins;
    for (Piece& pin : pieces)
        std::ranges::sort(pin.cells, {}, rowFirst);
    for (const int cell : field_->openCells())
        if (at(cell).anchor == cell)
            pieces.push_back(field_->pieceOf(at(cell)));
    std::ranges::sort(pieces, {}, [&](const Piece& piece) { return rowFirst(piece.cells[0]); });
    return pieces;
}

} // namespace triptych::tiling
