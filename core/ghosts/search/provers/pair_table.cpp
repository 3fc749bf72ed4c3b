#include "core/ghosts/search/provers/pair_table.h"

#include "core/ghosts/search/graph/distances.h"

namespace triptych::ghosts {
namespace {

/// Five moves for each of the two.
constexpr std::size_t mostSuccessors = 25;

} // namespace

PairTable::PairTable(const Maze& maze, int firstGhost, int secondGhost, const Budget& budget)
    : maze_(maze), ranks_(maze.vertexCount() * maze.vertexCount(), none) {
    positions_.reserve(ranks_.size());
    const Position goal =
        positions_.emplace_back(Position{maze.goals()[firstGhost], maze.goals()[secondGhost]});
    ranks_[goal.first * maze.vertexCount() + goal.second] = 0;
    found_ = 1;
    const int& start = ranks_[maze.starts()[firstGhost] * maze.vertexCount() + maze.starts()[secondGhost]];
    for (Meter meter(budget); start == none && expanded_ < found_ && !meter.runsOut();)
        expandNext();
    startRank_ = start;
}

void PairTable::extendTo(int steps, const Budget& budget) {
    for (Meter meter(budget); expanded_ < found_ && positions_[expanded_].steps < steps && !meter.runsOut();)
        expandNext();
}

inline void PairTable::expandNext() {
    // Room is made ahead, so that the inner loop needs no test for it.
    if (positions_.size() < found_ + mostSuccessors)
        positions_.resize(std::min(ranks_.size(), found_ + 1024));
    const Position from = positions_[expanded_++];
    const int vertices = maze_.vertexCount();
    int* const ranks = ranks_.data();
    Position* const positions = positions_.data();
    auto found = static_cast<int>(found_);
    forEachStep(from, [&](Vertex first, Vertex second) {
        if (int& rank = ranks[first * vertices + second]; rank == none) {
            rank = found;
            positions[found++] = {first, second, from.steps + 1};
        }
    });
    found_ = found;
}

Routes PairTable::routes() const {
    Routes routes(2);
    for (int rank = startRank_; rank != none;) {
        const Position position = positions_[rank];
        routes[0].push_back(position.first);
        routes[1].push_back(position.second);
        if (rank == 0)
            break;
        forEachStep(position, [&](Vertex first, Vertex second) {
            if (const int next = rankOf(first, second); next != none)
                rank = std::min(rank, next);
        });
    }
    return routes;
}

} // namespace triptych::ghosts
