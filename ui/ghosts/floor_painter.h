#pragma once

#include "ui/ghosts/house_inks.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// What lies under the ghosts. The grids are of one size, and the last two may be null.
struct HouseFloor {
    const Grid<bool>& walls;
    const Grid<std::uint8_t>* heat = nullptr;
    const Grid<std::uint8_t>* marks = nullptr;
    /// The bits of `marks` that show.
    int shownMarks = 0;

    bool isMarked(Cell cell) const { return marks && ((*marks)[cell] & shownMarks) != 0; }
};

/// Its cost is bounded by the size of the view, whatever the size of the house.
void paintHouseFloor(QPainter& painter, const Viewport& view, const HouseInks& inks, const HouseFloor& floor);

} // namespace triptych::ui
