#pragma once

#include "core/ghosts/saved_houses.h"
#include "ui/ghosts/playback.h"

#include <optional>

namespace triptych::ui {

/// The ghosts on stage in a house, and where each is at any time.
struct Cast {
    ghosts::SharedHouse house;
    /// It has a path for each ghost on stage. Without it they stand on their starts.
    std::shared_ptr<const Playback> playback;
    /// In ascending order; empty for all.
    std::vector<int> group;
    /// Those of an opened plan, whose names the ghosts then bear; or null.
    std::shared_ptr<const ghosts::PlanTerms> terms;

    int count() const { return group.empty() ? house->ghostCount() : static_cast<int>(group.size()); }
    int ghost(int member) const { return group.empty() ? member : group[member]; }
    int steps() const { return playback ? playback->plan->steps() : 0; }

    // These take a ghost that is on stage.
    int memberOf(int ghost) const;
    const ghosts::Path& pathOf(int ghost) const { return playback->plan->paths[memberOf(ghost)]; }
    /// In cells.
    QPointF placeOf(int ghost, double time) const;
    /// From 1 down to 0 while it vanishes.
    double presenceOf(int ghost, double time) const;
    /// At the step nearest to `time`.
    Cell cellOf(int ghost, double time) const;

    std::optional<int> ghostAt(Cell place, double time) const;
};

/// The group of the ghosts from 0 to `count` - 1.
std::vector<int> firstGhosts(int count);
/// The whole cast, or a group, acting out a plan.
Cast castOf(ghosts::SharedHouse house, ghosts::Plan plan, std::vector<int> group = {});

} // namespace triptych::ui
