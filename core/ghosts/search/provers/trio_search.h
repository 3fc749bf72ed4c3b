#pragma once

#include "core/ghosts/search/provers/pair_table.h"

namespace triptych::ghosts {

inline constexpr int maxTrioVertices = 512;

/// The memory that searchTrio() takes.
std::size_t trioBytes(int vertexCount);

/// A shortest plan for the table's two ghosts and a third, in that order. Empty if there is none, or the
/// budget has expired.
Routes searchTrio(const Maze& maze, PairTable& pair, int thirdGhost, const Budget& budget);

} // namespace triptych::ghosts
