#pragma once

#include "core/common/doubt.h"
#include "core/common/text.h"
#include "core/ghosts/house.h"

#include <string_view>
#include <vector>

// A reader for each form of house beside the contest's. All throw InputError.
namespace triptych::ghosts {

/// A house without a line `w h n`, whose rows must be told from blank lines and titles by their shape.
/// `lines` is at its first row that is not blank, and `top` at the start of the text.
House readBareMap(LineReader top, LineReader& lines, std::vector<Doubt>& doubts);

/// Adds a doubt if the title that follows a house could have been one more row.
void doubtTitleBelow(const Line& lastRow, LineReader lines, std::vector<Doubt>& doubts);

/// The house of university courses: `rows cols`, the rows in `@` and `.`, the number of agents, and for each
/// its start and goal as row and column.
bool startsWithCourseHouse(LineReader lines);
House readCourseHouse(LineReader lines);

/// The house of libMultiRobotPlanning: a `map` with `dimensions` and `obstacles`, and a list of `agents`.
bool holdsYamlHouse(std::string_view bytes);
House readYamlHouse(std::string_view bytes);

} // namespace triptych::ghosts
