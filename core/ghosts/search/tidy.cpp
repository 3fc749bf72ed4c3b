#include "core/ghosts/search/tidy.h"

#include "core/ghosts/search/router.h"

namespace triptych::ghosts {

// Every change saves a move, so this ends. It ends only after a full turn of ghosts with no change.
bool tidy(const Problem& problem, Routes& routes, const Budget& budget) {
    const auto isDirect = [&](int ghost) {
        return countMoves(routes[ghost]) == problem.distances.alone(ghost);
    };
    if (std::ranges::all_of(problem.maze.allGhosts(), isDirect))
        return true;

    Router router(problem);
    for (const Route& route : routes) {
        if (budget.expired())
            return false;
        router.timetable().add(route);
    }
    const int horizon = makespanOf(routes);
    const int count = problem.maze.ghostCount();
    for (int ghost = 0, settled = 0; settled < count; ghost = (ghost + 1) % count, ++settled) {
        if (isDirect(ghost))
            continue;
        Route& route = routes[ghost];
        router.timetable().remove(route);
        Route shorter = router.find(ghost, horizon, countMoves(route) - 1, budget);
        if (router.gaveUp())
            return false;
        if (!shorter.empty()) {
            route = std::move(shorter);
            settled = 0;
        }
        router.timetable().add(route);
    }
    return true;
}

} // namespace triptych::ghosts
