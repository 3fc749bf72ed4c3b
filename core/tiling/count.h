#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/tiling/puzzle.h"

#include <functional>
#include <string>

namespace triptych::tiling {

struct TilingCount {
    /// Optimal for a count above 0, Impossible for 0, and Unknown if a limit came first.
    Status status = Status::Unknown;
    /// The number in decimal; empty if it is unknown.
    std::string digits;
    /// Why it is unknown, in a sentence.
    std::string message;

    friend bool operator==(const TilingCount&, const TilingCount&) = default;
};

/// Counts all tilings, even or not. Tilings that are turns or mirror images of each other count separately.
/// `onProgress` receives the share of the cells that is done, from 0 to 1.
TilingCount countTilings(const Puzzle& puzzle, const Budget& budget = {},
                         const std::function<void(double)>& onProgress = {});

} // namespace triptych::tiling
