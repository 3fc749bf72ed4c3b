// Bidirectional breadth-first search over a group's positions. Steps can be played backward, so both halves
// work alike. A position is dropped if one ghost alone could no longer reach the other end in time, which
// loses no plan that meets the deadline. The halves take turns by whole layers, so when they first meet, no
// shorter plan is left. Positions that differ only in the last ghost's vertex are handled 64 at a time.

#pragma once

#include "core/common/meter.h"
#include "core/ghosts/search/graph/position_table.h"
#include "core/ghosts/search/graph/route.h"

#include <array>
#include <optional>

namespace triptych::ghosts {

/// Finds a shortest plan for a group of ghosts with the house to themselves, if one ends by a deadline.
class BidirectionalSearch {
public:
    enum class State { Unfinished, Found, Refuted, OutOfMemory };

    /// Whether a position of so many ghosts fits in a word.
    static bool canPack(const Maze& maze, std::size_t ghosts);

    /// It is quickest if the last ghost has the most time to spare. Of no use if the budget has expired.
    BidirectionalSearch(const Maze& maze, const std::vector<int>& group, std::size_t bytes,
                        const Budget& budget);

    /// Starts afresh.
    void setDeadline(int deadline);
    int deadline() const { return deadline_; }
    /// Goes on until there is an answer or `effort` is used up.
    State work(Work& effort, const Budget& budget);

    /// The group has no plan with fewer steps.
    int leastSteps() const;
    /// After Found; in the group's order.
    Routes routes() const;

private:
    using Word = std::uint64_t;
    using Position = std::vector<Vertex>;

    /// `key` has the vertices of all ghosts but the last as its digits, and then a block of 64 vertices, of
    /// which `lastGhost` marks some.
    struct Positions {
        Word key = 0;
        Word lastGhost = 0;
    };
    struct Half {
        /// By ghost and vertex: the distance to the other end.
        std::vector<std::vector<int>> left;
        Position origin;
        /// Layer after layer; `layers` has the index at which each finished one begins and the last one ends.
        std::vector<Positions> found;
        std::vector<std::size_t> layers;

        int depth() const { return static_cast<int>(layers.size()) - 2; }
        std::size_t frontierSize() const { return layers.back() - layers[depth()]; }
    };

    Word unpack(Word key, Position& position) const;
    void expand(Positions from);
    void moveLeaders(std::size_t ghost, Word key, Word lastGhost);
    void enter(Positions reached);
    bool endLayer();
    bool isOneStep(const Position& from, const Position& to) const;
    std::vector<Position> wayBack(const Half& half, int depth) const;

    const Maze& maze_;
    std::size_t bytes_;
    /// The ghosts before the last.
    std::size_t leaders_;
    int deadline_ = 0;
    State state_ = State::Unfinished;
    std::array<Half, 2> halves_;
    PositionTable table_;
    /// The half that is growing, and the next of its positions to expand.
    int side_ = 0;
    std::size_t next_ = 0;
    Position meeting_;

    /// A leader's move, and the vertices in the block at hand that it leaves to the last ghost.
    struct Option {
        Vertex to = none;
        Word leaves = 0;
    };
    struct Choice {
        std::array<Option, 5> options;
        std::size_t count = 0;
    };
    std::vector<Choice> choices_;
    Position from_;
    std::vector<Move> step_;
    std::vector<Positions> blocks_;
    Work entered_ = 0;
};

} // namespace triptych::ghosts
