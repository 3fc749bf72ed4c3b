#pragma once

#include "app/cli/command.h"
#include "core/ghosts/solve.h"

#include <optional>
#include <string>
#include <vector>

namespace triptych::cli {

/// `options`, followed by those that housesFrom() and objectiveFrom() read and by the limits.
std::vector<Option> withHouseOptions(std::vector<Option> options);

struct GivenHouse {
    ghosts::House house;
    /// A sentence if it was saved before its map was opened. Nothing can then be said about it.
    std::string whyUnknown;
};

/// The houses of FILE, or the one of --map and --scen. With `plannedAgents`, which stands in for a
/// missing --agents, a map needs no scenario.
std::vector<GivenHouse> housesFrom(const Arguments& arguments, Console& console,
                                   std::optional<int> plannedAgents = std::nullopt);

ghosts::Objective objectiveFrom(const Arguments& arguments);

/// One that shows the bounds of the house with this number, counted from 1, as they close.
ghosts::Request requestFor(ghosts::Objective objective, std::size_t number, Console& console);

} // namespace triptych::cli
