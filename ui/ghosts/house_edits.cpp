#include "ui/ghosts/house_edits.h"

#include <algorithm>
#include <set>

namespace triptych::ui {
namespace {

std::vector<Cell> borderOf(Size size) {
    std::vector<Cell> cells;
    for (int x = 0; x < size.width; ++x)
        cells.insert(cells.end(), {{x, 0}, {x, size.height - 1}});
    for (int y = 0; y < size.height; ++y)
        cells.insert(cells.end(), {{0, y}, {size.width - 1, y}});
    return cells;
}

Grid<bool> walledRoom(Size size) {
    Grid<bool> walls(size);
    for (const Cell cell : borderOf(size))
        walls[cell] = true;
    return walls;
}

} // namespace

ghosts::SavedHouse blankHouse() {
    return {ghosts::SharedHouse({walledRoom({12, 9})})};
}

std::optional<int> ownerOf(const ghosts::House& house, Cell ghosts::Ghost::* end, Cell place) {
    const auto found = std::ranges::find(house.ghosts, place, end);
    if (found == house.ghosts.end())
        return std::nullopt;
    return static_cast<int>(found - house.ghosts.begin());
}

Cell vacancyNear(const ghosts::House& house, Cell from) {
    std::set<Cell> taken{from};
    for (const auto& [start, goal] : house.ghosts)
        taken.insert({start, goal});
    std::set<Cell> seen{from};
    std::vector<Cell> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell cell = queue[next];
        if (!taken.contains(cell))
            return cell;
        for (const Cell side : sides)
            if (house.isCorridor(cell + side) && seen.insert(cell + side).second)
                queue.push_back(cell + side);
    }
    return from;
}

ghosts::House resizedHouse(const ghosts::House& house, Size size) {
    const bool isWalled =
        std::ranges::all_of(borderOf(house.size()), [&](Cell cell) { return house.walls[cell]; });
    ghosts::House resized{isWalled ? walledRoom(size) : Grid<bool>(size), house.ghosts};
    const int border = isWalled ? 1 : 0;
    for (int y = 0; y < std::min(size.height, house.size().height) - border; ++y)
        for (int x = 0; x < std::min(size.width, house.size().width) - border; ++x)
            resized.walls[{x, y}] = house.walls[{x, y}];
    return resized;
}

void putGhostsInPlay(ghosts::SavedHouse& saved, int count) {
    ghosts::House house = *saved.house;
    house.ghosts.insert(house.ghosts.end(), saved.spareGhosts.begin(), saved.spareGhosts.end());
    saved.spareGhosts.assign(house.ghosts.begin() + count, house.ghosts.end());
    house.ghosts.resize(count);
    saved.house = ghosts::SharedHouse(std::move(house));
}

} // namespace triptych::ui
