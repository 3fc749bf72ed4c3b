#pragma once

#include "core/tiling/sets/search/cover_search.h"

namespace triptych::tiling::sets {

inline constexpr Work firstRound = 1'000'000;
inline constexpr Work lastRound = Work{1} << 50;

inline Work longer(Work round) {
    return std::min(2 * round, lastRound);
}

/// Makes the search of the whole board once a round is long enough to be worth its making, and says whether
/// there is one.
bool prepare(std::optional<CoverSearch>& search, const Problem& problem, Work round, Meter& meter);

/// Lets three methods take turns in rounds of doubling work, until one is past `longestRound`: patching,
/// which is at home on large boards; short searches, which find what is rare; and long ones, which alone can
/// prove that there is nothing. `take` gets the tiling, and must ask for no more.
Decision findTiling(const Problem& problem, const Tiles& familiar, Work longestRound, Random& random,
                    Meter& meter, const Visitor& take);

} // namespace triptych::tiling::sets
