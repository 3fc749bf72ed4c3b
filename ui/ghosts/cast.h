#pragma once

#include "core/ghosts/saved_houses.h"
#include "ui/ghosts/playback.h"

#include <optional>

namespace triptych::ui {

/// A house's ghosts, and where each is at any time.
struct Cast {
    ghosts::SharedHouse house;
    /// Without it the ghosts stand on their starts.
    std::shared_ptr<const Playback> playback;

    /// In cells.
    QPointF placeOf(int ghost, double time) const;
    /// At the step nearest to `time`.
    Cell cellOf(int ghost, double time) const;
    std::optional<int> ghostAt(Cell place, double time) const;
};

} // namespace triptych::ui
