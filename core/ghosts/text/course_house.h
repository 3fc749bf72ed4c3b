#pragma once

#include "core/common/text.h"
#include "core/ghosts/house.h"

// The house of university courses: `rows cols`, the rows in `@` and `.`, the number of agents, and for each
// its start and goal as row and column.
namespace triptych::ghosts {

bool startsWithCourseHouse(LineReader lines);
/// Throws InputError.
House readCourseHouse(LineReader lines);

} // namespace triptych::ghosts
