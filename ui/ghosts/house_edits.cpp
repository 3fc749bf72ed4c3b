#include "ui/ghosts/house_edits.h"

#include <algorithm>
#include <set>

namespace triptych::ui {

ghosts::SavedHouse blankHouse() {
    Grid<bool> walls({12, 9}, true);
    for (int y = 1; y + 1 < walls.height(); ++y)
        for (int x = 1; x + 1 < walls.width(); ++x)
            walls[{x, y}] = false;
    return {ghosts::SharedHouse({std::move(walls)})};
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

void putGhostsInPlay(ghosts::SavedHouse& saved, int count) {
    ghosts::House house = *saved.house;
    house.ghosts.insert(house.ghosts.end(), saved.spareGhosts.begin(), saved.spareGhosts.end());
    saved.spareGhosts.assign(house.ghosts.begin() + count, house.ghosts.end());
    house.ghosts.resize(count);
    saved.house = ghosts::SharedHouse(std::move(house));
}

} // namespace triptych::ui
