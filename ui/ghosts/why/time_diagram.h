#pragma once

#include "core/ghosts/insight/moments.h"
#include "core/ghosts/insight/on_time.h"
#include "core/ghosts/saved_houses.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/legend.h"

#include <memory>
#include <optional>
#include <vector>

namespace triptych::ui {

/// Position along one ghost's route against time, as on a railway's diagram.
struct TimeDiagram {
    ghosts::SharedHouse house;
    /// It has a path for each ghost of `group`, which is in ascending order.
    std::shared_ptr<const ghosts::Plan> plan;
    std::vector<int> group;
    /// The ghost whose route is the axis, and those that get a line.
    int chosen = 0;
    std::vector<int> drawn;
    /// They are numbered in their order.
    std::vector<ghosts::Moment> moments;
    /// If given, it is drawn as bands, with its counts above.
    std::shared_ptr<const ghosts::OnTime> onTime;
};

struct DrawnDiagram {
    Chart chart;
    /// That the ghosts must change their order along the axis; empty if they need not.
    QString orderChange;
};

/// Nothing if the plan is too long to draw.
std::optional<DrawnDiagram> drawDiagram(const TimeDiagram& diagram);

std::vector<Legend::Item> legendOfTimeDiagram();

/// The member of a plan's group that moves most, whose route therefore shows most.
int busiestMemberOf(const ghosts::Plan& plan);

} // namespace triptych::ui
