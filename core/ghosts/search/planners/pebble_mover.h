#pragma once

#include "core/common/meter.h"
#include "core/ghosts/search/planners/move_log.h"

#include <functional>

namespace triptych::ghosts {

/// The two operations of push and swap, which move one ghost at a time like pebbles on a graph. All that
/// takes a meter throws Halt.
class PebbleMover {
public:
    using Test = std::function<bool(Vertex)>;

    explicit PebbleMover(const Maze& maze);

    const MoveLog& log() const { return log_; }

    /// The shortest way from `from` to a vertex that `isEnd`, over those that `isOpen`; or none.
    std::vector<Vertex> wayFrom(Vertex from, const Test& isOpen, const Test& isEnd, Meter& meter);
    /// Frees the first vertex of a way and fills the last, and leaves the others as free or full as they
    /// were.
    void push(const std::vector<Vertex>& way);
    /// Lets the ghosts at the two ends of an otherwise free way change places, and leaves all others where
    /// they were. It takes a junction and two free cells; without them it returns false and has done nothing.
    bool swapEnds(const std::vector<Vertex>& way, Meter& meter);

private:
    bool walkAndPass(Vertex head, Vertex tail, std::size_t movesLeft, Meter& meter);
    bool passAt(Vertex junction, Vertex head, Vertex tail, Meter& meter);
    bool vacate(std::initializer_list<Vertex> vertices, Vertex head, Vertex tail, Meter& meter);

    const Maze& maze_;
    MoveLog log_;
    /// By vertex: where wayFrom() came from, or `none`.
    std::vector<Vertex> cameFrom_;
    /// Where in the log the present swap began, and the places that its pair has tried.
    std::size_t swapBegin_ = 0;
    std::vector<std::pair<Vertex, Vertex>> walked_;
};

} // namespace triptych::ghosts
