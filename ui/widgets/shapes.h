#pragma once

#include "core/common/grid.h"

#include <optional>
#include <vector>

// The cells that drawing tools touch.
namespace triptych::ui {

/// From one end to the other, each sharing a side with the last, so that a corridor drawn so can be walked.
std::vector<Cell> cellsOfLine(Cell from, Cell to);

/// All that lie between two corners and inside `size`.
std::vector<Cell> cellsOfRectangle(Cell corner, Cell opposite, Size size);

/// Those that can be reached from `start` through sides, over cells that hold `value`.
std::vector<Cell> cellsOfFill(Cell start, const Grid<bool>& grid, bool value);

/// The step that an arrow key stands for.
std::optional<Cell> directionOfKey(int key);

} // namespace triptych::ui
