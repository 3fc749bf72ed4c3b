#pragma once

#include "core/tiling/facts.h"
#include "core/tiling/search/layout.h"
#include "core/tiling/search/region.h"

namespace triptych::tiling {

/// A puzzle that has been pruned and cut into regions, unless that showed it to be impossible.
struct Survey {
    Survey(const Puzzle& puzzle, Meter& meter);

    /// For all that grows with the area alone.
    MemoryClaim claim;
    std::optional<Field> field;
    std::vector<Region> regions;
    /// If there is one, the other members mean nothing.
    std::optional<Fact> obstacle;
};

/// Tiles all regions in `layout`, however unevenly, or says why one of them has no tiling.
std::optional<Fact> layFirstTiling(const Puzzle& puzzle, Survey& survey, Layout& layout, Random& random,
                                   Meter& meter);

} // namespace triptych::tiling
