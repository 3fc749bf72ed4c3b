#pragma once

#include "core/common/limit.h"
#include "core/ghosts/solve.h"

#include <optional>
#include <variant>
#include <vector>

// What a solve has proved, as data to draw or to word. A fact about some ghosts holds with the house to
// themselves; taking ghosts out of a plan leaves a plan, so it holds for all. Lists of ghosts ascend.
namespace triptych::ghosts {

struct NothingProved {
    friend bool operator==(NothingProved, NothingProved) = default;
};

/// Every ghost starts on its goal, or there are none.
struct NobodyMoves {
    int ghostCount = 0;

    friend bool operator==(NobodyMoves, NobodyMoves) = default;
};

/// Not even the floor plan fits in the memory limit, so nothing was tried.
struct HouseTooLarge {
    friend bool operator==(HouseTooLarge, HouseTooLarge) = default;
};

/// The shortest way of one ghost takes `steps` steps.
struct LoneGhost {
    int ghost = 0;
    int steps = 0;

    friend bool operator==(LoneGhost, LoneGhost) = default;
};

/// No corridor leads from a ghost to its goal.
struct WalledOff {
    int ghost = 0;

    friend bool operator==(WalledOff, WalledOff) = default;
};

/// A ghost's place in the queue at a bottleneck.
struct Crossing {
    int ghost = 0;
    /// The first step at which it could be on the cell, and the step at which its turn comes.
    int arrival = 0;
    int turn = 0;
    /// The steps from the cell to its goal.
    int rest = 0;

    friend bool operator==(Crossing, Crossing) = default;
};

/// Some ghosts cannot avoid a cell, which holds one at a time. Even in the best order the last is home only
/// after `steps` steps, the largest `turn + rest`.
struct Bottleneck {
    Cell cell;
    /// In that order.
    std::vector<Crossing> queue;
    int steps = 0;

    friend bool operator==(const Bottleneck&, const Bottleneck&) = default;
};

/// A complete search found that these ghosts need at least `steps` steps.
struct GroupBound {
    std::vector<int> ghosts;
    int steps = 0;

    friend bool operator==(const GroupBound&, const GroupBound&) = default;
};

/// A complete search found that these ghosts can never stand on their goals together.
struct Deadlock {
    std::vector<int> ghosts;

    friend bool operator==(const Deadlock&, const Deadlock&) = default;
};

using Fact = std::variant<NothingProved, NobodyMoves, HouseTooLarge, LoneGhost, WalledOff, Bottleneck,
                          GroupBound, Deadlock>;

/// The ghosts that a fact is about.
std::vector<int> ghostsOf(const Fact& fact);

/// A solution with the fact that its reason puts in words.
struct Outcome : Solution {
    Fact fact;
    /// What ended the solve, unless the status is proved.
    std::optional<Limit> limit;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// solve(), with all that it found.
Outcome solveWithFacts(const House& house, const Budget& budget = {},
                       const ProgressCallback& onProgress = {});

} // namespace triptych::ghosts
