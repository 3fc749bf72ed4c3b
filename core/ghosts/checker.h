#pragma once

#include "core/common/budget.h"
#include "core/ghosts/opened_plan.h"

#include <string>
#include <vector>

namespace triptych::ghosts {

/// One way in which a plan breaks the rules.
struct Fault {
    enum class Kind {
        WrongShape,  ///< Not one path a ghost, or paths of unequal length. It has no cell and comes alone.
        WrongStart,  ///< A path begins elsewhere than on its ghost's start.
        OffCorridor, ///< A ghost is in a wall or outside the house.
        Jump,        ///< A ghost moves farther than to a neighbouring cell.
        SharedCell,  ///< Two or more ghosts are on one cell.
        Swap,        ///< Two ghosts exchange cells; `cell` is where the first arrives.
        WrongGoal,   ///< A path ends elsewhere than on its ghost's goal.
        Sideways,    ///< A ghost that has a heading moves another way, or turns as it moves.
        HalfTurn,    ///< It turns right round in one step.
    };

    Kind kind = Kind::WrongShape;
    /// The step after which it shows, which is an index into the paths.
    int step = 0;
    Cell cell;
    std::vector<int> ghosts;
    std::string sentence;

    friend bool operator==(const Fault&, const Fault&) = default;
};

/// Checking ends after so many faults, since a hopeless plan can have more than would fit in memory.
inline constexpr std::size_t maxFaults = 100'000;

/// All that is wrong with a plan, in order of steps; a legal plan has no faults. It shares no code with the
/// solvers. The list may be incomplete if it holds `maxFaults`, or if the budget has expired.
std::vector<Fault> findFaults(const House& house, const Plan& plan, const Budget& budget = {});
/// The same by the rules of an opened plan, and in its terms.
std::vector<Fault> findFaults(const House& house, const OpenedPlan& opened, const Budget& budget = {});

} // namespace triptych::ghosts
