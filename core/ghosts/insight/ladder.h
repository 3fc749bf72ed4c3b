#pragma once

#include "core/ghosts/solve.h"

namespace triptych::ghosts {

/// What a group of ghosts needs with the house to itself.
struct Rung {
    /// In ascending order, which is also that of the plan's paths.
    std::vector<int> ghosts;
    Solution solution;
};

/// Ever larger groups of a house's ghosts. Taking ghosts out of a plan leaves a plan, so none needs more than
/// a group that holds it.
struct Ladder {
    /// With up to so many ghosts in the house, every smaller group has been tried.
    static constexpr int mostCompared = 4;

    /// By size: single ghosts, pairs, perhaps one larger group, and all together. In a larger house, only the
    /// ghosts that the reason names and those with the longest ways stand alone and in pairs.
    std::vector<Rung> rungs;
    /// The first rung that is proved to need as much as is proved of the house.
    int decisive = 0;
    /// What left rungs unproved or missing, if anything did.
    std::optional<Limit> limit;
};

/// `whole` is the house's own solution for the fewest steps, and the house must have ghosts.
Ladder buildLadder(const House& house, const Solution& whole, const Budget& budget = {});

} // namespace triptych::ghosts
