// Tidying re-routes the ghosts of a legal plan until none could do with fewer moves while the others keep
// their routes. Each new route avoids the others and ends in time, so the plan stays legal and gets no
// longer. Every change saves a move, so it ends, and it ends only after all ghosts in a row have kept their
// routes.

#pragma once

#include "core/ghosts/search/method.h"
#include "core/ghosts/search/routing/router.h"

#include <deque>

namespace triptych::ghosts {

class Tidying {
public:
    enum class State { Unfinished, Tidy, GaveUp };

    Tidying(const Problem& problem, Routes routes);

    /// Gives up if time or memory runs out.
    State work(Work effort, const Budget& budget);
    Routes takeRoutes() { return std::move(routes_); }

private:
    bool prepare(const Budget& budget);
    std::vector<int> takeBatch();
    std::vector<Routing> attempt(const std::vector<int>& batch, const Budget& budget);
    void adopt(const std::vector<int>& batch, std::vector<Routing> attempts);

    const Problem& problem_;
    Routes routes_;
    int horizon_;
    /// How many ghosts are re-routed at once. It does not depend on the threads, or the plan would too.
    std::size_t batchSize_ = 1;
    /// Alike, one for each thread; none until a ghost needs one.
    std::vector<std::unique_ptr<Router>> routers_;
    /// The ghosts whose old routes the routers still hold, with those.
    std::vector<std::pair<int, Route>> replaced_;
    /// All ghosts, in the order of their turns.
    std::deque<int> queue_;
    /// How many ghosts in a row have kept their routes.
    std::size_t settled_ = 0;
};

} // namespace triptych::ghosts
