#pragma once

#include "core/common/limit.h"
#include "core/tiling/puzzle.h"

#include <cstdint>
#include <string>

// A challenge is a board with some pieces laid, which exactly one solution completes. Mirror images count as
// two.
namespace triptych::tiling {

/// How many solutions a puzzle has, even or not, as far as its budget lets that be told.
struct Tally {
    std::string digits = "0";
    /// Otherwise there are at least so many.
    bool isExact = false;
};

Tally tallySolutions(const Puzzle& puzzle, const Budget& budget = {});

struct UniquePins {
    /// Beyond the puzzle's own. With them, there is no other solution.
    Pieces pins;
    /// No fewer will do; otherwise a limit came before that was known.
    bool areFewest = false;
};

/// The fewest pieces of a solution that leave no other. Nothing if not even all of them do, as when a fit has
/// room for one more.
///
/// Call a group of its pieces *loose* if they can be laid another way while the rest stay. Pins leave no
/// other solution just if they hit every loose group, so this is an implicit hitting set problem: hit the
/// groups known so far with the fewest pins, and either those pins do, which proves them the fewest, or
/// another solution shows a new group.
std::optional<UniquePins> fewestPins(const Puzzle& puzzle, const Pieces& solution, const Budget& budget = {});

struct Challenge {
    Pieces solution;
    /// The puzzle's own among them.
    Pieces pins;
    /// The pieces that backtracking on the most constrained cell lays, to find the solution and rule out all
    /// else.
    std::int64_t difficulty = 0;
};

inline constexpr int maxChallenges = 200;

struct Challenges {
    /// The easiest first. No two are alike even when turned or mirrored, and the last has no needless pin.
    std::vector<Challenge> all;
    /// There may also be fewer than were asked for because no more turned up.
    std::optional<Limit> limit;
};

Challenges makeChallenges(const Puzzle& puzzle, int count, std::uint64_t seed = 0, const Budget& budget = {});

} // namespace triptych::tiling
