#pragma once

#include "core/tiling/facts.h"

namespace triptych::tiling {

/// Where a player stands who has laid some pieces. Par is the evenness of the puzzle's best tiling.
struct Prospect {
    enum class Standing {
        Unknown,  ///< A limit came first.
        AtPar,    ///< The board can still be finished at par.
        BelowPar, ///< It can be finished, but less evenly.
        Stuck,
    };

    Standing standing = Standing::Unknown;
    /// The best that can be done with the laid pieces where they are, or why nothing can.
    Outcome outcome;
    /// A tiling at par that keeps the laid pieces, the earlier ones first, as far as one can. Empty if
    /// unknown.
    Tiling target;
    /// The laid pieces that it does not keep.
    std::vector<Piece> wrong;
    /// A piece of the target that does not lie yet, where the choice is narrowest.
    std::optional<Piece> hint;
};

/// `best` must be an optimal tiling of the puzzle. The laid pieces must fit, and have their cells in reading
/// order.
Prospect prospectOf(const Puzzle& puzzle, const Tiling& best, const std::vector<Piece>& laid,
                    const Budget& budget = {});

} // namespace triptych::tiling
