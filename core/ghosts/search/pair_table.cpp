#include "core/ghosts/search/pair_table.h"

#include "core/ghosts/search/distances.h"

namespace triptych::ghosts {

PairTable::PairTable(const Maze& maze, int firstGhost, int secondGhost, const Budget& budget)
    : maze_(maze), ranks_(maze.vertexCount() * maze.vertexCount(), none) {
    positions_.reserve(ranks_.size());
    const auto discover = [&](Vertex first, Vertex second, int steps) {
        if (int& rank = ranks_[first * maze.vertexCount() + second]; rank == none) {
            rank = static_cast<int>(positions_.size());
            positions_.push_back({first, second, steps});
        }
    };
    discover(maze.goals()[firstGhost], maze.goals()[secondGhost], 0);
    Meter meter(budget);
    for (std::size_t rank = 0; rank < positions_.size() && !meter.runsOut(); ++rank) {
        const Position from = positions_[rank];
        forEachStep(from, [&](Vertex first, Vertex second) { discover(first, second, from.steps + 1); });
    }
    startRank_ = rankOf(maze.starts()[firstGhost], maze.starts()[secondGhost]);
}

Routes PairTable::routes() const {
    Routes routes(2);
    for (int rank = startRank_; rank != none;) {
        const Position position = positions_[rank];
        routes[0].push_back(position.first);
        routes[1].push_back(position.second);
        if (rank == 0)
            break;
        forEachStep(position,
                    [&](Vertex first, Vertex second) { rank = std::min(rank, rankOf(first, second)); });
    }
    return routes;
}

} // namespace triptych::ghosts
