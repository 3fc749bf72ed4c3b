#pragma once

#include "core/ghosts/search/problem.h"

#include <memory>

namespace triptych::ghosts {

/// An exact search for a ghost's route with the fewest moves around the routes that were added.
class Rerouter {
public:
    virtual ~Rerouter() = default;

    struct Attempt {
        /// Empty if there is none.
        Route shorter;
        Work effort = 0;
        bool gaveUp = false;
    };

    virtual void add(int ghost, const Route& route) = 0;
    virtual void remove(int ghost, const Route& route) = 0;

    /// Changes nothing.
    Attempt attempt(int ghost, const Route& route, const Budget& budget) {
        remove(ghost, route);
        Attempt found = search(ghost, countMoves(route) - 1, budget);
        add(ghost, route);
        return found;
    }

private:
    virtual Attempt search(int ghost, int mostMoves, const Budget& budget) = 0;
};

/// The quickest kind for routes that end by the horizon, in as many copies as can work side by side. Of no
/// use if the budget has expired.
std::vector<std::unique_ptr<Rerouter>> makeRerouters(const Problem& problem, int horizon,
                                                     const Budget& budget);

} // namespace triptych::ghosts
