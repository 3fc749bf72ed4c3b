#pragma once

#include "core/ghosts/saved_houses.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// What lies under the ghosts. The grids are of one size, and the last two may be null.
struct HouseFloor {
    ghosts::SharedHouse house;
    std::shared_ptr<const Grid<std::uint8_t>> heat;
    std::shared_ptr<const Grid<std::uint8_t>> marks;
    /// The bits of `marks` that show.
    int shownMarks = 0;

    bool isMarked(Cell cell) const { return marks && ((*marks)[cell] & shownMarks) != 0; }
};

/// Its cost is bounded by the size of the view, whatever the size of the house.
void paintHouseFloor(QPainter& painter, const Viewport& view, const HouseFloor& floor);

} // namespace triptych::ui
