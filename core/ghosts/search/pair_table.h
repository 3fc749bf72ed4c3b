#pragma once

#include "core/common/budget.h"
#include "core/ghosts/search/route.h"

#include <vector>

namespace triptych::ghosts {

/// The exact steps that two ghosts need from each pair of vertices, with the house to themselves. Steps can
/// be played backward, so one breadth-first search from the goals gives them all.
class PairTable {
public:
    struct Position {
        Vertex first = none;
        Vertex second = none;
        int steps = 0;
    };

    static constexpr std::size_t bytesPerPosition = sizeof(Position) + sizeof(int);

    /// Incomplete if the budget has expired.
    PairTable(const Maze& maze, int firstGhost, int secondGhost, const Budget& budget);

    /// The positions that lead to the goals, nearest first.
    const std::vector<Position>& positions() const { return positions_; }
    /// An index into positions(), or `none`.
    int rankOf(Vertex first, Vertex second) const { return ranks_[first * maze_.vertexCount() + second]; }
    int startRank() const { return startRank_; }
    int stepsFromStart() const { return startRank_ == none ? never : positions_[startRank_].steps; }

    /// A shortest plan, if there is any.
    Routes routes() const;

    /// Calls `visit` with the two vertices after each legal step, the one in which both wait included.
    template <typename Visit>
    void forEachStep(Position from, Visit visit) const {
        for (const Vertex first : maze_.reach(from.first))
            for (const Vertex second : maze_.reach(from.second))
                if (first != second && (first != from.second || second != from.first))
                    visit(first, second);
    }

private:
    const Maze& maze_;
    std::vector<int> ranks_;
    std::vector<Position> positions_;
    int startRank_ = none;
};

} // namespace triptych::ghosts
