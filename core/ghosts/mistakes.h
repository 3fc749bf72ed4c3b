#pragma once

#include "core/common/budget.h"
#include "core/common/status.h"
#include "core/ghosts/house.h"
#include "core/ghosts/plan.h"

#include <array>
#include <optional>
#include <string_view>

// What a breadth-first search gives if it has one of the slips that programs for the contest commonly have.
namespace triptych::ghosts {

enum class Mistake { Alone, Swap, Frozen, NoFollowing, NoWaiting, OneAtATime };

inline constexpr std::array allMistakes{Mistake::Alone,       Mistake::Swap,      Mistake::Frozen,
                                        Mistake::NoFollowing, Mistake::NoWaiting, Mistake::OneAtATime};

/// `no-following`
std::string_view nameOf(Mistake mistake);
/// What the program does: `lets two ghosts exchange cells`.
std::string_view habitOf(Mistake mistake);

/// Whether it allows illegal steps. The others forbid legal ones.
constexpr bool isLenient(Mistake mistake) {
    return mistake == Mistake::Alone || mistake == Mistake::Swap;
}

struct MistakenAnswer {
    /// Optimal with a plan, Impossible if there is none within the deadline, and Unknown if a limit came
    /// first.
    Status status = Status::Unknown;
    Plan plan;
};

/// A shortest plan under the mistaken rule, for up to ten ghosts.
MistakenAnswer solveWithMistake(const House& house, Mistake mistake, std::optional<int> deadline = {},
                                const Budget& budget = {});

/// Whether the mistake changes the answer of a house, which is `steps` or has no plan. Nothing if a limit
/// came first.
std::optional<bool> catches(const House& house, std::optional<int> steps, Mistake mistake,
                            const Budget& budget = {});

/// The first step of a legal plan that a program with this mistake would never make, counted from 1.
std::optional<int> firstShunnedStep(const Plan& plan, Mistake mistake);

} // namespace triptych::ghosts
