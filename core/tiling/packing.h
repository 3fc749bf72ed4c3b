#pragma once

#include "core/tiling/facts.h"

namespace triptych::tiling {

/// Pieces that may leave cells uncovered. With exact pieces, it uses no more than those.
struct Packing {
    /// Pins included, in reading order.
    std::vector<Piece> pieces;
    Cells uncovered;
    /// No packing leaves fewer cells.
    int leastUncovered = 0;
    /// What ended the search, if that came before a proof.
    std::optional<Limit> limit;

    Status status() const {
        return std::ssize(uncovered) == leastUncovered ? Status::Optimal : Status::Feasible;
    }
};

/// What lay on the board before an edit, for an answer that should look as much like it as it can.
struct Precedent {
    std::vector<Piece> pieces;
    /// Where the edit was, which draws the gaps.
    std::optional<Cell> focus;

    friend bool operator==(const Precedent&, const Precedent&) = default;
};

/// The best tiling, or else why there is none and the best packing.
struct Cover : Outcome {
    /// Unless there is a tiling, or the pins themselves break the rules.
    std::optional<Packing> packing;

    const std::vector<Piece>& pieces() const { return packing ? packing->pieces : tiling; }
};

/// Without pieces in the precedent, this is solveWithFacts(). With them the tiling is just as good, and keeps
/// as many of them as comes cheaply: all, if they are a best tiling.
Outcome solveNear(const Precedent& precedent, const Puzzle& puzzle, const Budget& budget = {},
                  const OnProgress& onProgress = {}, std::uint64_t seed = 0);

/// solveNear(), and then the packing. A precedent without a focus stays as it is if it is a best packing.
Cover cover(const Puzzle& puzzle, const Budget& budget = {},
            const std::function<void(const Cover&)>& onProgress = {}, std::uint64_t seed = 0,
            const Precedent& precedent = {});

/// Whether there is any tiling at all, which is quicker to tell than the best. Nothing if a limit came first.
std::optional<bool> hasTiling(const Puzzle& puzzle, const Budget& budget = {});

/// Holes to clear so that a board has a tiling.
struct Opening {
    /// Optimal if no fewer will do, and Impossible if none will.
    Status status = Status::Unknown;
    Cells holes;
    /// Of the board without them.
    Tiling tiling;
};

/// The fewest such holes, for a puzzle that is known to have no tiling. The other way to mend it is to make
/// holes of the cells that its best packing leaves. `packing` gives the search its start. The status is
/// Unknown for exact pieces, which sets::openHoles() takes.
Opening openHoles(const Puzzle& puzzle, const Precedent& packing, const Budget& budget = {});

} // namespace triptych::tiling
