#pragma once

#include "core/ghosts/insight/ladder.h"
#include "core/ghosts/insight/on_time.h"
#include "core/ghosts/insight/what_if.h"

#include <string>

namespace triptych::ghosts {

/// Why a house cannot be done in one step fewer than its lower bound.
struct Why {
    Ladder ladder;
    /// Of the decisive rung. Nothing if the house is impossible, or its bound is 0.
    std::optional<OnTime> onTime;
};

/// Empty for a house without ghosts.
Why explain(const House& house, const Solution& outcome, const Budget& budget = {});

/// Lines for people.
std::string writeWhy(const Why& why);
std::string writeWhatIf(const House& house, const WhatIf& whatIf);

/// A member for a JSON object, with the comma before it.
std::string writeWhyJson(const Why& why);
std::string writeWhatIfJson(const House& house, const WhatIf& whatIf);

} // namespace triptych::ghosts
