#include "core/common/random.h"
#include "ui/widgets/shapes.h"

#include <gmock/gmock.h>

#include <set>

namespace triptych::ui {
namespace {

void spreadCellByCell(Cell cell, const Grid<bool>& grid, std::set<Cell>& reached) {
    if (grid.contains(cell) && grid[cell] && reached.insert(cell).second)
        for (const Cell side : sides)
            spreadCellByCell(cell + side, grid, reached);
}

TEST(Shapes, AFillReachesEachJoinedCellOnce) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        Grid<bool> grid({9, 7});
        for (int index = 0; index < grid.size().area(); ++index)
            grid[grid.size().cellAt(index)] = random.percent(65);
        const Cell start{round % 11 - 1, round % 9 - 1};
        std::set<Cell> reached;
        spreadCellByCell(start, grid, reached);
        EXPECT_THAT(cellsOfFill(start, grid, true), testing::UnorderedElementsAreArray(reached)) << round;
    }
}

TEST(Shapes, ARectangleIsCutOffAtTheEdge) {
    EXPECT_THAT(cellsOfRectangle({5, 1}, {1, -3}, {2, 4}), testing::ElementsAre(Cell{1, 0}, Cell{1, 1}));
    EXPECT_THAT(cellsOfRectangle({-5, -5}, {-2, -2}, {2, 4}), testing::IsEmpty());
}

} // namespace
} // namespace triptych::ui
