// The exact steps that two ghosts need from each pair of vertices, with the house to themselves: a pattern
// database for two. Steps can be played backward, so one breadth-first search from the goals gives them all.
// It goes only as far as it is asked to.

#pragma once

#include "core/common/budget.h"
#include "core/ghosts/search/graph/route.h"

#include <span>
#include <vector>

namespace triptych::ghosts {

class PairTable {
public:
    struct Position {
        Vertex first = none;
        Vertex second = none;
        int steps = 0;
    };

    static constexpr std::size_t bytesPerPosition = sizeof(Position) + sizeof(int);

    /// Reaches as far as the ghosts' starts, unless the budget has expired.
    PairTable(const Maze& maze, int firstGhost, int secondGhost, const Budget& budget);
    /// Adds all positions that need up to so many steps, unless the budget has expired.
    void extendTo(int steps, const Budget& budget);

    /// The positions found so far, nearest to the goals first.
    std::span<const Position> positions() const { return {positions_.data(), found_}; }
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
                if (!collide({from.first, first}, Move{from.second, second}))
                    visit(first, second);
    }

private:
    void expandNext();

    const Maze& maze_;
    std::vector<int> ranks_;
    /// With spare entries after those found.
    std::vector<Position> positions_;
    std::size_t found_ = 0;
    std::size_t expanded_ = 0;
    int startRank_ = none;
};

} // namespace triptych::ghosts
