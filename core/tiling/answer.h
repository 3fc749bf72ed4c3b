#pragma once

#include "core/common/budget.h"
#include "core/tiling/facts.h"
#include "core/tiling/puzzle.h"

#include <string>

namespace triptych::tiling {

/// What somebody's program printed for a board: its rows, with a character for each cell. They may be too
/// few, too short or too long. A grid without letters claims that there is no tiling.
struct Answer {
    std::vector<std::string> rows;

    /// The rectangle round the rows, with their holes. The X of a set that has one is a piece on the free
    /// cells of `given`.
    Board board(const Puzzle& given) const;
    bool hasLetters() const;
    /// Whether it is likely meant for this puzzle: it has most of its holes, or has them in a common wrong
    /// way.
    bool resembles(const Puzzle& given) const;

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// What can be told of an answer without solving its board.
struct Inspection {
    /// As the answer draws it.
    Board board;
    /// As many as its letters make, pins included.
    Pieces pieces;
    /// The first is the one to mend first.
    std::vector<Reason> faults;
    /// A sentence, if one slip explains the faults.
    std::string hint;
    bool claimsNoTiling = false;
    /// What kept some letters from being cut into pieces.
    std::optional<Limit> limit;
};

/// Copies of a kind that touch run together in a grid, so each letter's area is a small tiling puzzle of its
/// own. The areas are independent: a grid is legal just if each has a tiling and the pieces found pass
/// findFault().
Inspection inspect(const Puzzle& puzzle, const Answer& answer, const Budget& budget = {});

} // namespace triptych::tiling
