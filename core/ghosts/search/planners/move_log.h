#pragma once

#include "core/ghosts/search/graph/route.h"

namespace triptych::ghosts {

/// A plan in which one ghost moves at a time, built move by move from the starts.
class MoveLog {
public:
    explicit MoveLog(const Maze& maze);

    int ghostOn(Vertex vertex) const { return ghostOn_[vertex]; }
    Vertex vertexOf(int ghost) const { return vertexOf_[ghost]; }
    std::size_t size() const { return moves_.size(); }

    /// To a free neighbour.
    void move(Vertex from, Vertex to);
    /// Forgets the moves from `size` on.
    void takeBack(std::size_t size);
    /// Adds the moves from `first` to before `end` in reverse, whoever stands there now.
    void playBackward(std::size_t first, std::size_t end);

    /// Without moves that are undone before anybody could notice, and with each other one as early as can be.
    /// None if that still takes more than `mostSteps`.
    Routes routes(int mostSteps) const;

private:
    void shift(Vertex from, Vertex to);
    std::vector<Move> neededMoves() const;

    const Maze& maze_;
    std::vector<int> ghostOn_;
    std::vector<Vertex> vertexOf_;
    std::vector<Move> moves_;
};

} // namespace triptych::ghosts
