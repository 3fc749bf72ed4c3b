#pragma once

#include "core/ghosts/solve.h"

namespace triptych::ghosts {

/// The answer with one cell turned from wall to corridor, or back.
struct Toggle {
    Cell cell;
    Status status = Status::Unknown;
    /// Of the best plan, if there is one.
    int steps = 0;

    friend bool operator==(const Toggle&, const Toggle&) = default;
};

struct WhatIf {
    /// The house's own answer.
    Status status = Status::Unknown;
    int steps = 0;
    /// The cells that change that answer or are not known to leave it, row by row. If it is not proved,
    /// nothing is known of any cell, and this is empty.
    std::vector<Toggle> toggles;

    /// Of any cell without a start or goal.
    Toggle at(Cell cell) const;
    bool isComplete() const;
};

House toggled(House house, Cell cell);

/// Hears of each cell that had to be solved, changed or not, and of the share that is done. It is called from
/// any thread, one at a time.
using ToggleCallback = std::function<void(const Toggle&, double done)>;

/// `solution` is the house's own.
WhatIf exploreWhatIf(const House& house, const Solution& solution, const Budget& budget = {},
                     const ToggleCallback& onSolved = {});

enum class Aim { Harder, Easier };

/// The proved toggle that leaves a plan and moves the answer furthest that way, the first among equals. A
/// contest-legal house stays so.
std::optional<Toggle> bestToggle(const House& house, const WhatIf& whatIf, Aim aim);

} // namespace triptych::ghosts
