#pragma once

#include "core/common/budget.h"
#include "core/tiling/puzzle.h"

#include <cstdint>
#include <vector>

// Plain backtracking, recorded to be watched. The solver does not use it.
namespace triptych::tiling {

/// Which cell to cover next.
enum class Branching {
    FirstEmptyCell,      ///< In reading order.
    MostConstrainedCell, ///< The one over which the fewest pieces fit.
};

/// The board after a piece was laid or lifted.
struct SearchStep {
    Piece piece;
    bool isLifted = false;
    /// The cell to cover next, if any is left, and the pieces still to be tried over it.
    std::optional<Cell> next;
    int choices = 0;
    /// So far, this step included: the times that a piece was laid and none then fitted over the next cell.
    int deadEnds = 0;
    /// How many pieces lie now, the step that laid the last of them, and the one that laid the piece before
    /// this one.
    int depth = 0;
    int top = -1;
    int below = -1;
};

struct Backtracking {
    enum class End { Tiled, Exhausted, GivenUp };

    End end = End::GivenUp;
    /// Of the whole search, which may go on beyond its record.
    std::int64_t laid = 0;
    std::int64_t deadEnds = 0;
    /// The first is the board with only its pins, and has no piece.
    std::vector<SearchStep> steps;
    bool isRecordWhole = true;

    /// In the order in which they were laid.
    Pieces piecesAt(int step) const;
};

/// Looks for any tiling, trying the pieces over a cell in a seeded order. It records up to `mostSteps` steps,
/// and gives up after about a second's work. The pins must fit.
Backtracking backtrack(const Puzzle& puzzle, Branching branching, std::uint64_t seed = 0,
                       int mostSteps = 5'000, const Budget& budget = {});

/// The pieces that a search on the most constrained cell lays to go through all cases, which no order of
/// trying changes. It too gives up after about a second's work.
std::int64_t sizeOfPlainSearch(const Puzzle& puzzle, const Budget& budget = {});

} // namespace triptych::tiling
