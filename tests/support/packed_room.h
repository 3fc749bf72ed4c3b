#pragma once

#include "core/common/random.h"
#include "core/ghosts/saved_houses.h"

namespace triptych::test {

/// A document with a house so full that a plan comes soon, and a proof far later than any test waits.
inline std::string packedRoom() {
    ghosts::House house{Grid<bool>({9, 9})};
    std::vector<Cell> starts;
    for (int index = 0; index < house.size().area(); ++index) {
        const Cell cell = house.size().cellAt(index);
        if (cell.x % 2 == 1 && cell.y % 2 == 1)
            house.walls[cell] = true;
        else if (starts.size() < 55)
            starts.push_back(cell);
    }
    std::vector<Cell> goals = starts;
    Random(1).shuffle(goals);
    for (std::size_t ghost = 0; ghost < starts.size(); ++ghost)
        house.ghosts.push_back({starts[ghost], goals[ghost]});
    return ghosts::writeSavedHouses({{{ghosts::SharedHouse(house)}}});
}

} // namespace triptych::test
