#pragma once

#include "core/common/grid.h"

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
    /// The first step at which it could be on one of the cells, and the step at which its turn comes.
    int arrival = 0;
    int turn = 0;
    /// The steps to its goal from the nearest of the cells.
    int rest = 0;

    friend bool operator==(Crossing, Crossing) = default;
};

/// Some ghosts cannot avoid a line of cells, each of which holds one at a time. Even in the best order the
/// last is home only after `steps` steps, the largest `turn + rest`.
struct Bottleneck {
    std::vector<Cell> cells;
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

/// The ghosts' own shortest ways add up to `alone`, and no plan has a sum of costs below `sum`. The rest is
/// what `ghosts` lose by making way for each other.
struct SumBound {
    std::vector<int> ghosts;
    int alone = 0;
    int sum = 0;

    friend bool operator==(const SumBound&, const SumBound&) = default;
};

/// These ghosts can never stand on their goals together, as the shape of the house shows.
struct Deadlock {
    enum class Cause {
        /// From its start, `ghost` can reach only `cells`, where nobody can pass it.
        SingleFile,
        /// `cells` lead from one place to pass in to the next, and too few cells are free to take `ghost`
        /// through.
        LongPassage,
        /// `cells` are a ring, round which the ghosts keep their order.
        Ring,
    };

    std::vector<int> ghosts;
    Cause cause = Cause::SingleFile;
    int ghost = 0;
    /// From one end to the other, or once round.
    std::vector<Cell> cells;
    /// The corridor cells that `ghosts` can reach and do not stand on.
    int freeCells = 0;

    friend bool operator==(const Deadlock&, const Deadlock&) = default;
};

using Fact = std::variant<NothingProved, NobodyMoves, HouseTooLarge, LoneGhost, WalledOff, Bottleneck,
                          GroupBound, SumBound, Deadlock>;

/// The ghosts that a fact is about.
std::vector<int> ghostsOf(const Fact& fact);

} // namespace triptych::ghosts
