#pragma once

#include "core/common/grid.h"

#include <vector>

namespace triptych {

/// Row by row.
std::vector<Cell> cellsWhere(Size size, const auto& holds) {
    std::vector<Cell> cells;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (holds(Cell{x, y}))
                cells.push_back({x, y});
    return cells;
}

/// Spreads from `start` to each neighbour that `take` accepts, and on from there. `take` must accept no cell
/// twice, nor the start. Returns the number of cells, the start included.
int floodFrom(Cell start, const auto& take) {
    int area = 0;
    for (std::vector<Cell> rim{start}; !rim.empty(); ++area) {
        const Cell cell = rim.back();
        rim.pop_back();
        for (const Cell side : sides)
            if (take(cell + side))
                rim.push_back(cell + side);
    }
    return area;
}

} // namespace triptych
