#include "core/tiling/search/tetromino/model/layout.h"

#include <algorithm>

namespace triptych::tiling {

Pieces Layout::pieces() const {
    Pieces laid;
    for (const int cell : field_->openCells())
        if (at(cell).anchor == cell)
            laid.push_back(field_->pieceOf(at(cell)));
    return laid;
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
