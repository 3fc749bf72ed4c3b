#include "ui/widgets/shapes.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace triptych::ui {

std::vector<Cell> cellsOfLine(Cell from, Cell to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t along = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (Cell cell = from; cell != to; cells.push_back(cell)) {
        // Cross whichever side the true line meets first.
        if ((2 * std::abs(cell.x - from.x) + 1) * along < (2 * std::abs(cell.y - from.y) + 1) * across)
            cell.x += to.x > from.x ? 1 : -1;
        else
            cell.y += to.y > from.y ? 1 : -1;
    }
    return cells;
}

std::vector<Cell> cellsOfRectangle(Cell corner, Cell opposite, Size size) {
    const auto [left, right] = std::minmax(corner.x, opposite.x);
    const auto [top, bottom] = std::minmax(corner.y, opposite.y);
    std::vector<Cell> cells;
    for (int y = std::max(top, 0); y <= std::min(bottom, size.height - 1); ++y)
        for (int x = std::max(left, 0); x <= std::min(right, size.width - 1); ++x)
            cells.push_back({x, y});
    return cells;
}

std::vector<Cell> cellsOfFill(Cell start, Size size, const std::function<bool(Cell)>& belongs) {
    Grid<bool> seen(size);
    std::vector<Cell> cells;
    const auto visit = [&](Cell cell) {
        if (size.contains(cell) && !seen[cell] && belongs(cell)) {
            seen[cell] = true;
            cells.push_back(cell);
        }
    };
    visit(start);
    for (std::size_t next = 0; next < cells.size();) {
        const Cell cell = cells[next++];
        for (const Cell side : sides)
            visit(cell + side);
    }
    return cells;
}

} // namespace triptych::ui
