#pragma once

#include "core/ghosts/search/graph/collision.h"

#include <algorithm>
#include <vector>

namespace triptych::ghosts {

/// A ghost's vertex at each time from 0. It stays on the last one for good, so routes can differ in length.
using Route = std::vector<Vertex>;
/// By ghost. An empty route is one that has yet to be found.
using Routes = std::vector<Route>;

inline Vertex vertexAt(const Route& route, int time) {
    return route[std::min<std::size_t>(time, route.size() - 1)];
}

inline bool routesCollide(const Route& first, const Route& second) {
    for (int time = 1; time < std::max(std::ssize(first), std::ssize(second)); ++time)
        if (collide({vertexAt(first, time - 1), vertexAt(first, time)},
                    Move{vertexAt(second, time - 1), vertexAt(second, time)}))
            return true;
    return false;
}

template <typename Place>
int countMoves(const std::vector<Place>& places) {
    int moves = 0;
    for (std::size_t time = 1; time < places.size(); ++time)
        moves += places[time] != places[time - 1];
    return moves;
}

template <typename Place>
int lastMove(const std::vector<Place>& places) {
    int time = std::max(0, static_cast<int>(places.size()) - 1);
    while (time > 0 && places[time] == places[time - 1])
        --time;
    return time;
}

inline int makespanOf(const Routes& routes) {
    int steps = 0;
    for (const Route& route : routes)
        steps = std::max(steps, lastMove(route));
    return steps;
}

inline int sumOfCosts(const Routes& routes) {
    int sum = 0;
    for (const Route& route : routes)
        sum += lastMove(route);
    return sum;
}

/// Puts the routes of a group that holds all ghosts in the house's order.
inline Routes routesByGhost(Routes byMember, const std::vector<int>& group) {
    Routes routes(byMember.size());
    for (std::size_t member = 0; member < routes.size(); ++member)
        routes[group[member]] = std::move(byMember[member]);
    return routes;
}

inline bool isComplete(const Routes& routes) {
    return std::ranges::none_of(routes, &Route::empty);
}

} // namespace triptych::ghosts
