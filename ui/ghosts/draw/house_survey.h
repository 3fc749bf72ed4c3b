#pragma once

#include "core/ghosts/checker.h"
#include "core/ghosts/saved_houses.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/playback.h"

namespace triptych::ui {

/// How a house stands with the contest's conditions, and with the plan that was opened for it.
struct HouseSurvey {
    /// For each cell, a bit for each condition that it breaks.
    Grid<std::uint8_t> marks;
    std::vector<ghosts::Fault> faults;
    /// Null unless there is an opened plan with a path for each ghost.
    std::shared_ptr<const Playback> playback;

    static constexpr int bitOf(ghosts::Condition condition) { return 1 << static_cast<int>(condition); }
};

using GhostDistances = std::vector<std::optional<int>>;

using DerivedSurvey = Derived<ghosts::SavedHouse, HouseSurvey>;
DerivedSurvey::Rules surveyRules();

/// Of each ghost alone. They can take far longer than the survey.
using DerivedDistances = Derived<ghosts::SharedHouse, GhostDistances>;
DerivedDistances::Rules distanceRules();

} // namespace triptych::ui
