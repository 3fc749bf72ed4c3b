#include "ui/widgets/shapes.h"

#include <QRect>
#include <Qt>

#include <cstdint>
#include <cstdlib>
#include <utility>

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
    const QRect inside =
        QRect::span({corner.x, corner.y}, {opposite.x, opposite.y}) & QRect(0, 0, size.width, size.height);
    std::vector<Cell> cells;
    cells.reserve(Size{inside.width(), inside.height()}.area());
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        for (int x = inside.left(); x <= inside.right(); ++x)
            cells.push_back({x, y});
    return cells;
}

// Takes a run of a row at a time, and leaves a seed in each run that touches it above or below.
std::vector<Cell> cellsOfFill(Cell start, const Grid<bool>& grid, bool value) {
    Grid<bool> rest = grid;
    const auto isOpen = [&](Cell cell) { return rest.contains(cell) && std::as_const(rest)[cell] == value; };
    std::vector<Cell> cells;
    cells.reserve(grid.size().area());
    for (std::vector<Cell> seeds{start}; !seeds.empty();) {
        const auto [x, y] = seeds.back();
        seeds.pop_back();
        if (!isOpen({x, y}))
            continue;
        int begin = x;
        while (isOpen({begin - 1, y}))
            --begin;
        int end = begin;
        for (; isOpen({end, y}); ++end) {
            rest[{end, y}] = !value;
            cells.push_back({end, y});
        }
        for (const int row : {y - 1, y + 1})
            for (int column = begin; column < end; ++column)
                if (isOpen({column, row}) && (column == begin || !isOpen({column - 1, row})))
                    seeds.push_back({column, row});
    }
    return cells;
}

std::optional<Cell> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left: return Cell{-1, 0};
    case Qt::Key_Right: return Cell{1, 0};
    case Qt::Key_Up: return Cell{0, -1};
    case Qt::Key_Down: return Cell{0, 1};
    default: return std::nullopt;
    }
}

} // namespace triptych::ui
