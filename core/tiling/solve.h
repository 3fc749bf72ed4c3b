#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/tiling/facts.h"
#include "core/tiling/puzzle.h"

#include <functional>

namespace triptych::tiling {

/// What is known of pieces that stand in for a tiling where there is none. Only the upper counts bind them.
struct Packing {
    /// No packing leaves fewer cells.
    int leastUncovered = 0;
    /// What ended the search, if that came before a proof.
    std::optional<Limit> limit;
};

struct Result {
    /// Of the puzzle's objective. With a packing it is Impossible.
    Status status = Status::Unknown;
    PieceSet set;
    /// The solution or else the packing, pins included, in reading order.
    Pieces pieces;
    /// The cells that a packing or a fit leaves.
    Cells uncovered;
    std::optional<Packing> packing;

    /// Why there is no solution, why none is better, or which limit ended the search; and that in words.
    Fact fact;
    Reason reason;
    /// The fact is the best proof by cases that explain() can find.
    bool isExplained = false;
    /// There is no solution, but there is one if the pieces may flip.
    bool needsFlips = false;
    /// With the seven, no tiling has a larger fewest among the kinds in play.
    int bestPossibleFewest = 0;
    /// Why not, once a balanced tiling is optimal.
    Fact fewestFact;
    /// The seed that gives this result in this release.
    std::uint64_t seed = 0;

    Counts counts() const { return set.countsOf(pieces); }
    /// The copies that the set asks for and a packing does not have.
    Counts leftOut() const;
    /// That of the packing, if there is one.
    Status statusOfPieces() const;
    /// What ended the solve or the packing before its proof.
    std::optional<Limit> limit() const;
};

/// Whether `a` proves more than `b`, or covers more cells, or is more even. Both must answer `puzzle`.
bool isBetter(const Result& a, const Result& b, const Puzzle& puzzle);

/// What lay on the board before, for an answer that should look as much like it as it can.
struct Precedent {
    /// They need not fit.
    Pieces pieces;
    /// Where the board was edited, which draws the gaps of a packing.
    std::optional<Cell> focus;

    friend bool operator==(const Precedent&, const Precedent&) = default;
};

struct SolveOptions {
    /// Picks among the best answers.
    std::uint64_t seed = 0;
    /// Whether a board without a tiling gets its best packing.
    bool packs = false;
    /// The answer keeps as many of its pieces as comes cheaply, and all of them unless it is better.
    Precedent precedent;
    /// Receives the best result so far, on the solver's thread, a few times a second.
    std::function<void(const Result&)> onProgress;
    /// Whether to spend a moment on why there is no solution: on a proof by cases, and on Result::needsFlips.
    bool explains = true;
};

/// A proved result depends on the puzzle, the options and the memory limit alone. Pins that do not fit make a
/// puzzle impossible.
Result solve(const Puzzle& puzzle, const Budget& budget = {}, const SolveOptions& options = {});

/// Looks for an optimal solution that is not among `shown`, trying the seeds after `lastSeed` first. The
/// status is Optimal if there is one, Impossible if there is none, and Unknown if a limit came first.
Result another(const Puzzle& puzzle, const std::vector<Pieces>& shown, std::uint64_t lastSeed,
               const Budget& budget = {});

/// Whether there is any solution, which is quicker to tell than the best. Nothing if a limit came first.
std::optional<bool> isSolvable(Puzzle puzzle, const Budget& budget = {});

/// For a puzzle without a solution, whether a short search finds one once the pieces may flip. The seven
/// never do.
bool needsFlips(Puzzle puzzle, const Budget& budget = {});

/// Holes to clear so that a puzzle has a solution.
struct HolesToClear {
    /// Optimal if no fewer will do, and Impossible if none will.
    Status status = Status::Unknown;
    Cells holes;
    /// A solution without them, pins included.
    Pieces pieces;
};

/// The fewest such holes, for a puzzle that is known to have no tiling. The search starts near the gaps of
/// `packing`, and keeps its pieces as far as that comes cheaply.
HolesToClear fewestHolesToClear(const Puzzle& puzzle, const Pieces& packing, const Budget& budget = {});

} // namespace triptych::tiling
