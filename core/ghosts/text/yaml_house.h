#pragma once

#include "core/ghosts/house.h"

#include <string_view>

// The house of libMultiRobotPlanning: a `map` with `dimensions` and `obstacles`, and a list of `agents`.
namespace triptych::ghosts {

/// Both take a file's bytes, and throw InputError.
bool holdsYamlHouse(std::string_view bytes);
House readYamlHouse(std::string_view bytes);

} // namespace triptych::ghosts
