#pragma once

#include "core/ghosts/insight/moments.h"
#include "core/ghosts/solve.h"
#include "ui/ghosts/cast.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

/// What a best plan turns on next: the first ghost to make way for another, or else the last one home.
class HouseClue {
public:
    /// The house's starts are where the player has the ghosts, and `best` has a plan from there.
    HouseClue(const ghosts::SharedHouse& house, const ghosts::Solution& best);

    QString where() const;
    QString why(int stepsTaken) const;
    /// Rings, to go over the ghosts, and the ghost's route, to go under them.
    Layer rings() const;
    Layer route() const;

private:
    Cell ghostCell() const { return cast_.house->ghosts[ghost_].start; }

    Cast cast_;
    int ghost_ = 0;
    Cell place_;
    std::optional<ghosts::Moment> moment_;
};

} // namespace triptych::ui
