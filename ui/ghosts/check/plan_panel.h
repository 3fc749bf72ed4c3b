#pragma once

#include "ui/ghosts/cast.h"
#include "ui/ghosts/check/plan_study.h"
#include "ui/widgets/side_by_side.h"

namespace triptych::ui {

/// A plan on one side of the canvas.
struct PlanOnStage {
    QString title;
    Cast cast;
    /// Both are null for our own plan, and the study until it is made.
    ghosts::SharedPlan opened;
    std::shared_ptr<const PlanStudy> study;
};

/// Draws the route of the first of the `selected` ghosts, and frames them all.
Panel panelOfPlan(const PlanOnStage& shown, const std::vector<int>& selected);

} // namespace triptych::ui
