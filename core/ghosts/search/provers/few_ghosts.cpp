#include "core/ghosts/search/provers/few_ghosts.h"

#include "core/ghosts/search/provers/trio_search.h"

namespace triptych::ghosts {

bool areFewGhosts(const Maze& maze, int count, std::size_t bytes) {
    const int vertices = maze.vertexCount();
    return (count == 2 || count == 3) && vertices <= maxTrioVertices &&
           PairTable::bytesPerPosition * vertices * vertices + (count == 3 ? trioBytes(vertices) : 0) <=
               bytes;
}

GroupAnswer solveFewGhosts(const Maze& maze, const std::vector<int>& group, const Budget& budget) {
    PairTable pair(maze, group[0], group[1], budget);
    if (budget.expired())
        return {};
    const Bound pairBound{pair.stepsFromStart(), {group[0], group[1]}};
    if (pairBound.cost == never)
        return {pairBound};
    if (group.size() == 2)
        return {pairBound, pair.routes()};

    Routes routes = searchTrio(maze, pair, group[2], budget);
    if (routes.empty())
        return {budget.expired() ? pairBound : Bound{never, group}};
    const int steps = makespanOf(routes);
    return {steps == pairBound.cost ? pairBound : Bound{steps, group}, std::move(routes)};
}

} // namespace triptych::ghosts
