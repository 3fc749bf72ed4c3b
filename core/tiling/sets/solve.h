#pragma once

#include "core/tiling/packing.h"
#include "core/tiling/sets/facts.h"

namespace triptych::tiling::sets {

/// The status, reason, limit and gaps are where the seven tetrominoes have them, so that one piece of code
/// can show both. The pieces are in `tiles` alone.
struct Answer : Cover {
    /// The tiling or else the packing, pins included, in reading order.
    Tiles tiles;
    SetFact setFact;
};

struct Wishes {
    std::uint64_t seed = 0;
    /// Whether a board without a tiling gets its best packing.
    bool packs = false;
    /// Pieces to keep, as far as that comes cheaply. They need not fit.
    Tiles familiar;
};

/// Finds any tiling within the counts. A proved answer depends on the puzzle and the wishes alone.
/// `onProgress` receives each better packing.
Answer solve(const SetPuzzle& puzzle, const Budget& budget = {}, const Wishes& wishes = {},
             const std::function<void(const Answer&)>& onProgress = {});

/// A tiling that is not among `shown`, from a seed after `lastSeed` if one of the next few has it.
Answer another(const SetPuzzle& puzzle, const std::vector<Tiles>& shown, std::uint64_t lastSeed,
               const Budget& budget = {});

/// For each area up to that which the pins leave, whether some of the other pieces add up to it.
std::vector<bool> fillableAreas(const SetPuzzle& puzzle);

} // namespace triptych::tiling::sets
