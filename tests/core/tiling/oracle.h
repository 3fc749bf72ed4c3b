#pragma once

#include "core/common/random.h"
#include "core/tiling/puzzle.h"

// Brute force, and the small puzzles that it can take.
namespace triptych::tiling {

/// By plain backtracking; pins come first in each.
std::vector<Tiling> allTilings(const Puzzle& puzzle);
std::vector<Counts> countsOfAllTilings(const Puzzle& puzzle);

/// Every way to lay one piece of a kind in play beside the pins.
std::vector<Piece> allPlacements(const Puzzle& puzzle);

/// Up to six pieces, often with a pin, fewer kinds or exact pieces.
Puzzle smallPuzzle(Random& random);
/// Nine pieces dropped at random, with holes all round: sealed pockets and narrow doors.
Puzzle pocketPuzzle(Random& random);

} // namespace triptych::tiling
