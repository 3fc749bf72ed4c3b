#pragma once

#include "core/ghosts/plan_marking.h"
#include "core/ghosts/saved_houses.h"
#include "ui/frame/derived.h"
#include "ui/ghosts/playback.h"

namespace triptych::ui {

struct PlanInHouse {
    ghosts::SharedHouse house;
    ghosts::SharedPlan opened;

    friend bool operator==(const PlanInHouse&, const PlanInHouse&) = default;
};

/// What is wrong with an opened plan, and how it plays.
struct PlanStudy {
    ghosts::PlanInspection inspection;
    /// Null unless the plan has a path for each ghost.
    std::shared_ptr<const Playback> playback;
};

using DerivedStudies = Derived<PlanInHouse, PlanStudy>;
DerivedStudies::Rules studyRules();

/// As from stepsApart(), for two plans of which neither is null.
using PlaybackPair = std::pair<std::shared_ptr<const Playback>, std::shared_ptr<const Playback>>;
using DerivedDifferences = Derived<PlaybackPair, std::vector<int>>;
DerivedDifferences::Rules differenceRules();

} // namespace triptych::ui
