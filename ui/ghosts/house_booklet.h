#pragma once

#include "ui/frame/booklet.h"
#include "ui/ghosts/house_solver.h"

namespace triptych::ui {

/// Every house as a task, with our fewest steps for its solution.
Booklet bookletOfHouses(const HouseDocument& document, const HouseSolver& solver);

} // namespace triptych::ui
