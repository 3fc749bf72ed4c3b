#pragma once

#include "core/ghosts/search/route.h"

#include <vector>

namespace triptych::ghosts {

/// When each vertex is taken, for routes that do not collide. Its size follows the number of moves, however
/// long ghosts wait.
class Timetable {
public:
    /// A ghost is on a vertex from time `first` to `last`, and then on `leavesTo`.
    struct Stay {
        int first = 0;
        int last = 0;
        Vertex leavesTo = none;
        int later = none;
    };

    Timetable(int vertexCount, std::size_t expectedStays) : earliest_(vertexCount, none) {
        stays_.reserve(expectedStays);
    }

    void add(const Route& route);
    void remove(const Route& route);

    /// A vertex's stays in order of time; null after the last.
    const Stay* earliest(Vertex vertex) const { return find(earliest_[vertex]); }
    const Stay* after(const Stay& stay) const { return find(stay.later); }

private:
    const Stay* find(int index) const { return index == none ? nullptr : &stays_[index]; }
    /// The link that leads to the vertex's first stay from `time` on.
    int& linkTo(Vertex vertex, int time);

    // Lists in one pool, since millions of small vectors would take too long to free when Stop comes.
    std::vector<int> earliest_;
    std::vector<Stay> stays_;
    std::vector<int> unused_;
};

} // namespace triptych::ghosts
