#pragma once

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/rerouter.h"

namespace triptych::ghosts {

/// Re-routes ghosts of a legal plan until none could do with fewer moves while the others keep their routes.
/// The plan stays legal and gets no longer.
class Tidying {
public:
    enum class State { Unfinished, Tidy, GaveUp };

    Tidying(const Problem& problem, Routes routes);

    /// Gives up if time or memory runs out.
    State work(Work effort, const Budget& budget);
    Routes takeRoutes() { return std::move(routes_); }

private:
    bool prepare(const Budget& budget);
    bool isStraight(int ghost) const;
    std::vector<Rerouter::Attempt> nextAttempts(const Budget& budget);
    void replace(int ghost, Route route);

    const Problem& problem_;
    Routes routes_;
    int horizon_;
    /// Alike, one for each thread; none until a ghost needs one.
    std::vector<std::unique_ptr<Rerouter>> rerouters_;
    int turn_ = 0;
    /// How many ghosts in a row have kept their routes.
    int settled_ = 0;
};

} // namespace triptych::ghosts
