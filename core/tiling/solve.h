#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/tiling/puzzle.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace triptych::tiling {

struct Reason {
    /// One sentence.
    std::string text;
    /// The cells to mark, if the sentence is about some.
    std::vector<Cell> cells;

    friend bool operator==(const Reason&, const Reason&) = default;
};

struct Result {
    Status status = Status::Unknown;
    /// Pins included. Empty unless hasSolution(status).
    Tiling tiling;
    /// No tiling has a larger fewest among the kinds in play. It is the tiling's own when that is optimal.
    int bestPossibleFewest = 0;
    /// Why there is no tiling, why none is more even, or which limit ended the search.
    Reason reason;
    /// The seed with which solve() gives this result.
    std::uint64_t seed = 0;

    Counts counts() const { return countsOf(tiling); }

    friend bool operator==(const Result&, const Result&) = default;
};

/// Receives the best result so far, on the solver's thread: the first tiling, then at most 20 a second.
using OnProgress = std::function<void(const Result&)>;

/// Finds the tiling with the largest fewest, then the smallest most, then the least sum of squared counts. A
/// proved result depends on the puzzle and the seed alone. Pins that do not fit make a puzzle impossible.
Result solve(const Puzzle& puzzle, const Budget& budget = {}, const OnProgress& onProgress = {},
             std::uint64_t seed = 0);

/// Looks for an optimal tiling that is not among `shown`, trying the seeds after `lastSeed` first. The status
/// is Optimal if there is one, Impossible if there is none, and Unknown if a limit came first.
Result another(const Puzzle& puzzle, const std::vector<Tiling>& shown, std::uint64_t lastSeed,
               const Budget& budget = {});

} // namespace triptych::tiling
