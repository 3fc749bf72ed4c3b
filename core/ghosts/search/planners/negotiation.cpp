#include "core/ghosts/search/planners/negotiation.h"

#include "core/ghosts/search/graph/ordering.h"

namespace triptych::ghosts {
namespace {

tuning::Penalties penaltiesFor(const Problem& problem) {
    if (!problem.hasCrowd())
        return tuning::partyPenalties;
    const bool isRoomy =
        problem.maze.vertexCount() >= tuning::roomyVerticesPerGhost * problem.maze.ghostCount();
    return isRoomy ? tuning::roomyCrowdPenalties : tuning::crowdPenalties;
}

} // namespace

Negotiation::Negotiation(const Problem& problem)
    : problem_(problem), prices_(problem.maze, penaltiesFor(problem)), colliding_(problem.maze.ghostCount()),
      blame_(problem.maze.ghostCount(), 0) {}

void Negotiation::begin(int horizon, Routes routes, const Budget& budget) {
    for (int ghost = 0; ghost < std::ssize(routes_); ++ghost)
        prices_.remove(ghost, routes_[ghost]);
    routes_.clear();
    if (!prices_.setHorizon(horizon, budget))
        return;
    routes_ = std::move(routes);
    routes_.resize(problem_.maze.ghostCount());
    for (int ghost = 0; ghost < std::ssize(routes_); ++ghost) {
        Route& route = routes_[ghost];
        if (route.empty() || lastMove(route) > horizon)
            route.clear();
        else
            route.resize(horizon + 1, Vertex{route.back()});
        prices_.add(ghost, route);
    }
    passesAtBegin_ = passes_;
    order_ = problem_.distances.farthestFirst();
    turn_ = 0;
    reroutedInPass_ = 0;
}

bool Negotiation::settle(Work& effort, const Budget& budget) {
    if (budget.expired())
        return false;
    while (effort > 0) {
        if (turn_ == order_.size()) {
            if (reroutedInPass_ == 0)
                return true;
            beginPass(effort);
        }
        const int ghost = order_[turn_++];
        effort -= 10;
        if (!routes_[ghost].empty() &&
            (!prices_.mayCollide(ghost) || prices_.chargeCollisions(ghost, routes_[ghost]) == 0))
            continue;
        if (budget.expired())
            return false;
        blame_[ghost] += 256;
        effort -= reroute(ghost);
    }
    return false;
}

void Negotiation::beginPass(Work& effort) {
    if (++passes_ % tuning::passesPerFade == 0) {
        prices_.fadeHistory();
        effort -= 3 * Work{horizon()} * problem_.maze.size().area();
        for (std::int64_t& blame : blame_)
            blame -= blame / 8;
    }
    random_.shuffle(order_);
    turn_ = 0;
    colliding_ = reroutedInPass_;
    reroutedInPass_ = 0;
}

Work Negotiation::reroute(int ghost) {
    ++reroutedInPass_;
    const Box box = boxAround(ghost);
    prices_.remove(ghost, routes_[ghost]);
    routes_[ghost] = prices_.cheapestRoute(ghost, box, random_);
    prices_.add(ghost, routes_[ghost]);
    if (routes_[ghost].empty())
        prices_.fadeHistory();
    return prices_.effortFor(box);
}

/// A margin around the ghost's route, or around a shortest one. It drifts with the route from turn to turn.
Box Negotiation::boxAround(int ghost) const {
    constexpr int margin = tuning::routeMargin;
    const Maze& maze = problem_.maze;
    Cell low = maze.cellOf(maze.starts()[ghost]);
    Cell high = low;
    const auto include = [&](Vertex vertex) {
        const Cell cell = maze.cellOf(vertex);
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    };
    std::ranges::for_each(routes_[ghost], include);
    const auto stepsLeft = [&](Vertex vertex) { return problem_.distances.from(vertex, ghost); };
    for (Vertex vertex = maze.starts()[ghost]; routes_[ghost].empty() && stepsLeft(vertex) > 0;
         include(vertex))
        vertex = std::ranges::min(maze.neighbours(vertex), {}, stepsLeft);

    low = {std::max(0, low.x - margin), std::max(0, low.y - margin)};
    return {low,
            {std::min(maze.size().width, high.x + margin + 1) - low.x,
             std::min(maze.size().height, high.y + margin + 1) - low.y}};
}

Suspects Negotiation::suspects() const {
    return {highestFirst(problem_.distances.farthestFirst(), [&](int ghost) { return blame_[ghost]; }),
            colliding_};
}

} // namespace triptych::ghosts
