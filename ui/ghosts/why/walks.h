#pragma once

#include "core/ghosts/insight/delays.h"
#include "core/ghosts/insight/ladder.h"
#include "ui/ghosts/cast.h"

namespace triptych::ui {

/// Ghosts that act out a rung's plan or a bound.
struct Walk {
    Cast cast;
    /// In order of their beginnings, and with the house's numbers for the ghosts.
    std::vector<ghosts::Delay> delays;
    /// For a ghost that is walled off, 1 on each cell that it can reach.
    Grid<std::uint8_t> confines;
};

/// So many ghosts all get their delays worked out. Of more, only `selected` does.
inline constexpr int mostGhostsWithDelays = ghosts::letteredGhosts;

Walk walkOf(const ghosts::SharedHouse& house, const ghosts::Rung& rung, std::optional<int> selected,
            const Budget& budget);

} // namespace triptych::ui
