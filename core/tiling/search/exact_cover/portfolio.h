#pragma once

#include "core/tiling/search/exact_cover/exact_cover.h"

namespace triptych::tiling {

inline constexpr Work lastRound = Work{1} << 50;

inline Work longer(Work round) {
    return std::min(2 * round, lastRound);
}

/// Makes the search of the whole board once a round is long enough to be worth its making, and says whether
/// there is one.
bool prepare(std::optional<ExactCover>& search, const Problem& problem, Work round, Meter& meter);

/// An algorithm portfolio. Its methods take turns in rounds of doubling work, until one is past
/// `longestRound`: first fit and LNS, which are at home on large boards; exact cover with restarts, which
/// finds what is rare; and long searches, which alone can prove that there is nothing. `take` gets the
/// tiling, and must ask for no more.
Decision findTiling(const Problem& problem, const Pieces& familiar, Work longestRound, Random& random,
                    Meter& meter, const Visitor& take);

/// Offers every tiling once, always in the same order. Found means that `visit` ended it, and Undecided that
/// the work did or the board is too large.
Decision listTilings(const Problem& problem, Work work, Meter& meter, const Visitor& visit);

} // namespace triptych::tiling
