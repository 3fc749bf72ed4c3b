#include "core/ghosts/search/planners/move_log.h"

#include <utility>

namespace triptych::ghosts {

MoveLog::MoveLog(const Maze& maze)
    : maze_(maze), ghostOn_(maze.vertexCount(), none), vertexOf_(maze.starts()) {
    for (int ghost = 0; ghost < maze.ghostCount(); ++ghost)
        ghostOn_[vertexOf_[ghost]] = ghost;
}

void MoveLog::shift(Vertex from, Vertex to) {
    ghostOn_[to] = std::exchange(ghostOn_[from], none);
    vertexOf_[ghostOn_[to]] = to;
}

void MoveLog::move(Vertex from, Vertex to) {
    shift(from, to);
    moves_.push_back({from, to});
}

void MoveLog::takeBack(std::size_t size) {
    for (; moves_.size() > size; moves_.pop_back())
        shift(moves_.back().to, moves_.back().from);
}

void MoveLog::playBackward(std::size_t first, std::size_t end) {
    while (end-- > first)
        move(moves_[end].to, moves_[end].from);
}

std::vector<Move> MoveLog::neededMoves() const {
    std::vector<Move> needed = moves_;
    // By move: the one before it that touched the same vertex.
    std::vector<int> beforeFrom(needed.size()), beforeTo(needed.size());
    std::vector<int> latest(maze_.vertexCount(), none);
    for (int index = 0; index < std::ssize(needed); ++index) {
        const auto [from, to] = needed[index];
        if (const int last = latest[from]; last != none && last == latest[to]) {
            latest[to] = beforeFrom[last];
            latest[from] = beforeTo[last];
            needed[last] = needed[index] = {};
        } else {
            beforeFrom[index] = std::exchange(latest[from], index);
            beforeTo[index] = std::exchange(latest[to], index);
        }
    }
    std::erase_if(needed, [](Move move) { return move.from == none; });
    return needed;
}

// Each vertex sees the same ghosts in the same order, and one may come in the very step in which another
// goes.
Routes MoveLog::routes(int mostSteps) const {
    Routes routes;
    for (const Vertex start : maze_.starts())
        routes.push_back({start});
    MoveLog replay(maze_);
    std::vector<int> leftAt(maze_.vertexCount(), 0);
    for (const auto [from, to] : neededMoves()) {
        Route& route = routes[replay.ghostOn(from)];
        replay.shift(from, to);
        leftAt[from] = std::max(static_cast<int>(route.size()), leftAt[to]);
        if (leftAt[from] > mostSteps)
            return {};
        route.resize(leftAt[from], from);
        route.push_back(to);
    }
    return routes;
}

} // namespace triptych::ghosts
