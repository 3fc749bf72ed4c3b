#include "core/common/grid_walks.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/wording.h"

#include <algorithm>

namespace triptych::ghosts {
namespace {

/// The walls, or the corridors, that are cut off from the largest part of their kind.
std::vector<Cell> cutOffCells(const House& house, bool wall) {
    Grid<int> partOf(house.size(), 0);
    std::vector<int> areas{0};
    const auto take = [&](Cell cell) {
        if (!partOf.contains(cell) || house.walls[cell] != wall || partOf[cell] != 0)
            return false;
        partOf[cell] = static_cast<int>(areas.size());
        return true;
    };
    for (int index = 0; index < house.size().area(); ++index)
        if (const Cell cell = house.size().cellAt(index); take(cell))
            areas.push_back(floodFrom(cell, take));
    const auto largest = std::ranges::max_element(areas) - areas.begin();
    return cellsWhere(house.size(), [&](Cell cell) { return partOf[cell] != 0 && partOf[cell] != largest; });
}

std::vector<Cell> startsOnGoals(const House& house) {
    Grid<char> marks(house.size(), 0);
    for (const Ghost& ghost : house.ghosts)
        for (const Cell cell : {ghost.start, ghost.goal})
            if (marks.contains(cell))
                ++marks[cell];
    return cellsWhere(house.size(), [&](Cell cell) { return marks[cell] > 1; });
}

std::vector<Cell> borderGaps(const House& house) {
    const Size inner{house.size().width - 2, house.size().height - 2};
    return cellsWhere(house.size(),
                      [&](Cell cell) { return !house.walls[cell] && !inner.contains(cell - Cell{1, 1}); });
}

std::vector<Cell> openBlocks(const House& house) {
    return cellsWhere(house.size(), [&](Cell cell) {
        return house.isCorridor(cell) && std::ranges::any_of(sides, [&](Cell side) {
                   const Cell turned{-side.y, side.x};
                   return house.isCorridor(cell + side) && house.isCorridor(cell + turned) &&
                          house.isCorridor(cell + side + turned);
               });
    });
}

} // namespace

std::vector<BrokenCondition> brokenConditions(const House& house, Status solved) {
    std::vector<BrokenCondition> broken;
    const auto note = [&](Condition condition, bool isBroken, std::vector<Cell> cells = {}) {
        if (isBroken)
            broken.push_back({condition, sentenceOf(condition, house), std::move(cells)});
    };
    const auto mark = [&](Condition condition, std::vector<Cell> cells) {
        const bool isBroken = !cells.empty();
        note(condition, isBroken, std::move(cells));
    };
    const auto [width, height] = house.size();
    note(Condition::Size,
         std::min(width, height) < minContestSide || std::max(width, height) > maxContestSide);
    note(Condition::GhostCount, house.ghosts.empty() || house.ghostCount() > maxContestGhosts);
    mark(Condition::DistinctCells, startsOnGoals(house));
    mark(Condition::WallBorder, borderGaps(house));
    mark(Condition::ConnectedCorridors, cutOffCells(house, false));
    mark(Condition::ConnectedWalls, cutOffCells(house, true));
    mark(Condition::NarrowCorridors, openBlocks(house));
    note(Condition::Solvable, solved == Status::Impossible);
    return broken;
}

} // namespace triptych::ghosts
