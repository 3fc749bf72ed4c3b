#pragma once

#include "core/common/limit.h"
#include "core/common/status.h"
#include "core/tiling/puzzle.h"

#include <functional>
#include <string>

namespace triptych::tiling {

enum class Which {
    All,
    /// One of each class of solutions whose outlines a symmetry of the board and its pins maps onto each
    /// other.
    Distinct,
};

struct TilingCount {
    /// Optimal for a count above 0, Impossible for 0, and Unknown if a limit came first.
    Status status = Status::Unknown;
    /// The number in decimal; empty if it is unknown.
    std::string digits;
    /// What ended the count, if it is unknown, and that in a sentence.
    std::optional<Limit> limit;
    std::string message;

    friend bool operator==(const TilingCount&, const TilingCount&) = default;
};

/// Counts the tilings, even or not, or the ways to fit the pieces. `onProgress` receives the share that is
/// done, from 0 to 1, on one thread at a time.
TilingCount countTilings(const Puzzle& puzzle, Which which = Which::All, const Budget& budget = {},
                         const std::function<void(double)>& onProgress = {});

/// Hands over each of those as it is found, always in the same order, until `visit` returns false. Returns
/// the limit that ended it early, if one did.
std::optional<Limit> listTilings(const Puzzle& puzzle, Which which, const Budget& budget,
                                 const std::function<bool(const Pieces&)>& visit);

} // namespace triptych::tiling
