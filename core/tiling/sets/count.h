#pragma once

#include "core/tiling/facts.h"
#include "core/tiling/sets/piece_set.h"

namespace triptych::tiling::sets {

enum class Which {
    All,
    /// One of each class of tilings whose outlines a symmetry of the board and its pins maps onto each other.
    Distinct,
};

/// `onProgress` receives the share that is done, from 0 to 1, on one thread at a time.
CountOutcome countTilings(const SetPuzzle& puzzle, Which which, const Budget& budget = {},
                          const std::function<void(double)>& onProgress = {});

/// Hands over each tiling as it is found, always in the same order, until `visit` returns false. It keeps
/// none. Returns the limit that ended it early, if one did.
std::optional<Limit> listTilings(const SetPuzzle& puzzle, Which which, const Budget& budget,
                                 const std::function<bool(const Tiles&)>& visit);

} // namespace triptych::tiling::sets
