#pragma once

#include "core/tree/species.h"

#include <cstdint>
#include <vector>

namespace triptych::tree {

inline constexpr int maxSeason = 2000;

/// At the end of `season`, the cell at `place` goes, with all that grew from it. A cut that finds no cell
/// there, or finds the trunk, does nothing.
struct Cut {
    int season = 0;
    Cell place;

    friend bool operator==(const Cut&, const Cut&) = default;
};

/// Everything that decides a tree.
struct Recipe {
    std::uint64_t seed = 0;
    Species species = builtInSpecies().front().species;
    std::vector<Cut> cuts;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

} // namespace triptych::tree
