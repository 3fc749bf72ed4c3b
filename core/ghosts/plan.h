#pragma once

#include "core/common/grid.h"

#include <vector>

namespace triptych::ghosts {

/// A ghost's cell before the first step and after each step.
using Path = std::vector<Cell>;

/// A path for each ghost, in the house's order, all of one length.
struct Plan {
    std::vector<Path> paths;

    int steps() const { return paths.empty() ? 0 : static_cast<int>(paths.front().size()) - 1; }

    friend bool operator==(const Plan&, const Plan&) = default;
};

} // namespace triptych::ghosts
