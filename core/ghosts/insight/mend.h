#pragma once

#include "core/common/limit.h"
#include "core/common/status.h"
#include "core/ghosts/house.h"

#include <optional>

namespace triptych::ghosts {

struct Mending {
    /// Optimal if no fewer walls would do, and Impossible if opening them all would not.
    Status status = Status::Unknown;
    /// With these open, the house has a plan.
    std::vector<Cell> walls;
    std::optional<Limit> limit;
};

/// The fewest walls to open so that the house has a plan. Among equals it prefers those inside the border.
Mending mend(const House& house, const Budget& budget = {});

} // namespace triptych::ghosts
