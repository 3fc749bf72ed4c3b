#pragma once

#include "core/ghosts/search/route.h"

#include <span>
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
    };

    Timetable(int vertexCount, std::size_t expectedStays) : blocks_(vertexCount) {
        stays_.reserve(3 * expectedStays);
    }

    void add(const Route& route);
    void remove(const Route& route);

    /// In order of time.
    std::span<const Stay> staysOn(Vertex vertex) const {
        return std::span(stays_).subspan(blocks_[vertex].offset, blocks_[vertex].size);
    }

    /// A number below gapCount() for the free time before a vertex's stay, or after its last one. It holds
    /// until the timetable changes.
    int gapBefore(Vertex vertex, int stay) const {
        const Block& block = blocks_[vertex];
        return stay == block.size ? vertex : static_cast<int>(blocks_.size()) + block.offset + stay;
    }
    std::size_t gapCount() const { return blocks_.size() + stays_.size(); }

private:
    struct Block {
        int offset = 0;
        int size = 0;
        int capacity = 0;
    };

    void insert(Vertex vertex, Stay stay);

    // One pool, since millions of small vectors would take too long to free when Stop comes.
    std::vector<Block> blocks_;
    std::vector<Stay> stays_;
};

} // namespace triptych::ghosts
