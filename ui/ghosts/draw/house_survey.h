#pragma once

#include "core/ghosts/saved_houses.h"
#include "ui/frame/derived.h"

namespace triptych::ui {

/// How a house stands with the contest's conditions.
struct HouseSurvey {
    /// For each cell, a bit for each condition that it breaks.
    Grid<std::uint8_t> marks;

    static constexpr int bitOf(ghosts::Condition condition) { return 1 << static_cast<int>(condition); }
};

using GhostDistances = std::vector<std::optional<int>>;

using DerivedSurvey = Derived<ghosts::SharedHouse, HouseSurvey>;
DerivedSurvey::Rules surveyRules();

/// Of each ghost alone. They can take far longer than the survey.
using DerivedDistances = Derived<ghosts::SharedHouse, GhostDistances>;
DerivedDistances::Rules distanceRules();

} // namespace triptych::ui
