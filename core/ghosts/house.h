#pragma once

#include "core/common/grid.h"

#include <optional>
#include <string>
#include <vector>

namespace triptych::ghosts {

inline constexpr int maxHouseSide = 2048;
inline constexpr int maxGhosts = 5000;
/// So many ghosts have a letter, which is all that the contest format can hold.
inline constexpr int letteredGhosts = 26;

struct Ghost {
    Cell start;
    Cell goal;

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// No two ghosts share a start or a goal, but a ghost may start on any goal.
struct House {
    Grid<bool> walls;
    std::vector<Ghost> ghosts;

    Size size() const { return walls.size(); }
    int ghostCount() const { return static_cast<int>(ghosts.size()); }
    bool isCorridor(Cell cell) const { return walls.contains(cell) && !walls[cell]; }

    friend bool operator==(const House&, const House&) = default;
};

/// `a` to `z` for ghosts 0 to 25, then `27`, `28` and so on.
std::string ghostName(int ghost);

/// `a`, `a and c`, `a, b and c`; a long list ends in `and 12 more`.
std::string ghostNames(const std::vector<int>& ghosts);

/// A sentence if the house is past a limit, has a start or a goal off the corridors, or has two starts or
/// two goals on one cell. Readers return no such house, and solve() and the writers take none.
std::optional<std::string> whyMalformed(const House& house);

} // namespace triptych::ghosts
