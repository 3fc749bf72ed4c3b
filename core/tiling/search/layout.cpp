#include "core/tiling/search/layout.h"

#include "core/tiling/motions.h"

#include <algorithm>

namespace triptych::tiling {

Tiling Layout::piecesWith(const std::vector<Piece>& pins) const {
    Tiling pieces = pins;
    for (Piece& pin : pieces)
        std::ranges::sort(pin.cells, readsBefore);
    for (const int cell : field_->openCells())
        if (at(cell).anchor == cell)
            pieces.push_back(field_->pieceOf(at(cell)));
    std::ranges::sort(pieces, readsBefore, [](const Piece& piece) { return piece.cells[0]; });
    return pieces;
}

bool Layout::strandsNeighbour(Placement placement) const {
    for (const int cell : field_->cellsOf(placement)) {
        for (const int step : field_->steps()) {
            const int neighbour = cell + step;
            bool isSafe = !field_->isOpen(neighbour) || at(neighbour);
            for (int nth = 0; nth < 4 && !isSafe; ++nth)
                field_->forEachWithNth(neighbour, nth,
                                       [&](Placement next) { isSafe = isSafe || hasRoomFor(next); });
            if (!isSafe)
                return true;
        }
    }
    return false;
}

} // namespace triptych::tiling
