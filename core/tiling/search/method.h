#pragma once

#include "core/tiling/search/incumbent.h"
#include "core/tiling/search/problem.h"

#include <memory>

namespace triptych::tiling {

/// All that a method works with. Each part outlives it.
struct Task {
    const Puzzle& puzzle;
    const Problem& problem;
    const Precedent& precedent;
    std::uint64_t seed = 0;
    Meter& meter;
    Incumbent& incumbent;
};

/// A way to answer the questions about some puzzles. It tells the incumbent what it finds, and throws Halt
/// when the budget ends. The pieces that it hands out do not include the pins.
class Method {
public:
    virtual ~Method() = default;

    /// Finds a best solution, or proves that there is none. The problem has no obstacle.
    virtual void solve() = 0;
    /// Exchanges an optimal solution for one that is as good and more like the precedent, unless solve() sees
    /// to that.
    virtual void resemblePrecedent() {}
    /// After an optimal solve(), offers solutions in a fixed order, among which are all the optimal ones.
    /// With `mayOmitWorse` it may take a quicker order. Found means that `visit` ended it.
    virtual Decision list(Work effort, bool mayOmitWorse, const Visitor& visit) = 0;

    /// These two are for a puzzle without a solution.
    virtual void pack() = 0;
    /// Does not throw Halt.
    virtual HolesToClear clearHoles() = 0;
};

// Each of these is null for a puzzle that it cannot handle.

/// The seven tetrominoes, in any number or in exact numbers, on boards of any size.
std::unique_ptr<Method> tetrominoMethod(const Task& task);
/// Any puzzle.
std::unique_ptr<Method> exactCoverMethod(const Task& task);

/// The first method that can handle the task.
inline std::unique_ptr<Method> methodFor(const Task& task) {
    auto special = tetrominoMethod(task);
    return special ? std::move(special) : exactCoverMethod(task);
}

} // namespace triptych::tiling
