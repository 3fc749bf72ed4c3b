#pragma once

#include "core/ghosts/search/method.h"

#include <memory>

namespace triptych::ghosts {

class Rerouter;

/// Re-routes ghosts of a legal plan until none could do with fewer moves while the others keep their routes.
/// The plan stays legal and gets no longer.
class Tidying {
public:
    enum class State { Unfinished, Tidy, GaveUp };

    Tidying(const Problem& problem, Routes routes);
    Tidying(const Tidying&) = delete;
    Tidying& operator=(const Tidying&) = delete;
    ~Tidying();

    /// Gives up if time or memory runs out.
    State work(Work effort, const Budget& budget);
    Routes takeRoutes() { return std::move(routes_); }

private:
    bool prepare(const Budget& budget);

    const Problem& problem_;
    Routes routes_;
    int horizon_;
    std::unique_ptr<Rerouter> rerouter_;
    int turn_ = 0;
    /// How many ghosts in a row have kept their routes.
    int settled_ = 0;
};

} // namespace triptych::ghosts
