#include "core/ghosts/search/negotiation.h"

#include "core/ghosts/search/ordering.h"

namespace triptych::ghosts {
namespace {

/// A crowd has to be spread out, so contested places grow dear even while nobody is there.
constexpr PriceMap::Tariff crowdTariff{.perUser = 8, .alone = 2, .shared = 2};
/// With room to spare, a way round is nearly always there, and steep prices find it in fewer turns.
constexpr PriceMap::Tariff roomyCrowdTariff{.perUser = 20, .alone = 8, .shared = 8};
/// A few ghosts in corridors need the contested places, so it is mainly the sharing that grows dear.
constexpr PriceMap::Tariff partyTariff{.perUser = 40, .alone = 1, .shared = 12};

PriceMap::Tariff tariffFor(const Problem& problem) {
    constexpr int roomyVerticesPerGhost = 5;
    if (!problem.hasCrowd())
        return partyTariff;
    const bool isRoomy = problem.maze.vertexCount() >= roomyVerticesPerGhost * problem.maze.ghostCount();
    return isRoomy ? roomyCrowdTariff : crowdTariff;
}

} // namespace

Negotiation::Negotiation(const Problem& problem)
    : problem_(problem), prices_(problem.maze, tariffFor(problem)), colliding_(problem.maze.ghostCount()),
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
    constexpr int passesPerFade = 100;
    if (++passes_ % passesPerFade == 0) {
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
    const Window window = windowAround(ghost);
    prices_.remove(ghost, routes_[ghost]);
    routes_[ghost] = prices_.cheapestRoute(ghost, window, random_);
    prices_.add(ghost, routes_[ghost]);
    if (routes_[ghost].empty())
        prices_.fadeHistory();
    return prices_.effortFor(window);
}

/// A margin around the ghost's route, or around a shortest one. It drifts with the route from turn to turn.
Window Negotiation::windowAround(int ghost) const {
    constexpr int margin = 4;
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
