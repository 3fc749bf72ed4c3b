#include "core/ghosts/insight/connection.h"

#include <algorithm>
#include <deque>

namespace triptych::ghosts {
namespace {

constexpr int countless = maxHouseSide * maxHouseSide;

/// Lets each cell's tree be a neighbour's with that cell added.
void extendTrees(const House& house, Grid<int>& walls) {
    std::deque<Cell> changed;
    for (int index = 0; index < house.size().area(); ++index)
        if (walls.values()[index] < countless)
            changed.push_back(house.size().cellAt(index));
    while (!changed.empty()) {
        const Cell from = changed.front();
        changed.pop_front();
        for (const Cell side : sides) {
            const Cell to = from + side;
            if (!walls.contains(to) || walls[to] <= walls[from] + house.walls[to])
                continue;
            walls[to] = walls[from] + house.walls[to];
            house.walls[to] ? changed.push_back(to) : changed.push_front(to);
        }
    }
}

} // namespace

/// Dreyfus and Wagner's method. The cheapest tree that holds a set of starts and goals and one more cell
/// either forks at that cell into two trees for smaller sets, or is a neighbour's tree with the cell added.
/// The opened ways form a forest in which each ghost has its start and goal in one tree.
int wallsToConnect(const House& house, const std::vector<int>& ghosts) {
    std::vector<Cell> ends;
    for (const int ghost : ghosts)
        ends.insert(ends.end(), {house.ghosts[ghost].start, house.ghosts[ghost].goal});
    const unsigned all = (1U << ends.size()) - 1;
    std::vector<Grid<int>> trees(all + 1, Grid<int>(house.size(), countless));
    for (std::size_t end = 0; end < ends.size(); ++end)
        trees[1U << end][ends[end]] = 0;

    std::vector<int> forests(all + 1, countless);
    for (unsigned set = 1; set <= all; ++set) {
        for (unsigned part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
            for (Cell cell; cell.y < house.size().height; ++cell.y)
                for (cell.x = 0; cell.x < house.size().width; ++cell.x)
                    trees[set][cell] = std::min(
                        trees[set][cell], trees[part][cell] + trees[set ^ part][cell] - house.walls[cell]);
            forests[set] = std::min(forests[set], forests[part] + forests[set ^ part]);
        }
        extendTrees(house, trees[set]);
        constexpr unsigned starts = 0x55555555;
        if ((set & starts) == (set >> 1 & starts))
            forests[set] = std::min(forests[set], std::ranges::min(trees[set].values()));
    }
    return forests[all];
}

} // namespace triptych::ghosts
