#pragma once

#include "core/common/limit.h"
#include "core/common/status.h"
#include "core/ghosts/house.h"

#include <array>
#include <cstdint>
#include <optional>

namespace triptych::ghosts {

/// Searches over the positions of all ghosts together, as courses teach them. solve() uses none of them.
enum class Textbook { BreadthFirst, BothEnds, LongestDistance, PairDistances };

inline constexpr std::array allTextbooks{Textbook::BreadthFirst, Textbook::BothEnds,
                                         Textbook::LongestDistance, Textbook::PairDistances};

/// A search after some number of expansions.
struct SearchFrame {
    /// How many of the positions expanded so far have a ghost on a cell.
    struct Visits {
        Cell cell;
        int fromStart = 0;
        int fromGoal = 0;
    };

    int expanded = 0;
    int stored = 0;
    std::vector<Visits> visits;
};

struct SearchTrace {
    Status status = Status::Unknown;
    /// The answer, if the status is Optimal.
    int steps = 0;
    std::optional<Limit> limit;
    /// At the same numbers of expansions for every search, each about an eighth more than the one before, and
    /// at the end. There is at least one.
    std::vector<SearchFrame> frames;
    /// The positions of pairs that were searched beforehand, for the estimate.
    std::int64_t pairPositions = 0;
};

/// Whether the house has ghosts, and few enough for these searches to begin.
bool suitsTextbooks(const House& house);

/// It gives up with Limit::Size after a few times the work of the hardest contest house.
SearchTrace traceSearch(const House& house, Textbook method, const Budget& budget = {});

} // namespace triptych::ghosts
