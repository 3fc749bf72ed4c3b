#pragma once

#include "core/tree/species.h"

#include <algorithm>

namespace triptych::tree {

/// What a species' light gives, and what it takes to act.
struct Sunlight {
    static constexpr int depth = 64;

    explicit Sunlight(const Species& species)
        // A hair under the cost, so that three thirds make one.
        : enough(species.cost * (1 - 0x1p-44)), dimming(0.999 / std::max(1 - species.share, 0.01)) {
        double light = species.light;
        for (int shade = 0; shade < depth; ++shade) {
            gains[shade] = light * species.share;
            totals[shade + 1] = totals[shade] + gains[shade];
            light -= gains[shade];
        }
    }

    /// What a cell gains under 0, 1, 2... others; the last is for all that get none.
    std::array<double, depth + 1> gains{};
    /// What a column of 0, 1, 2... cells gains in all.
    std::array<double, depth + 1> totals{};
    /// The least food that pays for a branch.
    double enough;
    /// One more cell above divides a gain by at least this.
    double dimming;
};

} // namespace triptych::tree
