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
        int ghost = none;
    };

    Timetable(int vertexCount, std::size_t expectedStays) : blocks_(vertexCount) {
        stays_.reserve(3 * expectedStays);
    }

    void add(const Route& route, int ghost = none);
    void remove(const Route& route);

    /// In order of time.
    std::span<const Stay> staysOn(Vertex vertex) const {
        return std::span(stays_).subspan(blocks_[vertex].offset, blocks_[vertex].size);
    }

    /// As named in add(); `none` if nobody is there.
    int ghostOn(Vertex vertex, int time) const {
        const auto stays = staysOn(vertex);
        const auto stay = std::ranges::lower_bound(stays, time, {}, &Stay::last);
        return stay != stays.end() && stay->first <= time ? stay->ghost : none;
    }

    /// For a ghost that is on `from` at `time` and can wait there to enter `to` by `latest`: calls `visit`
    /// with the first time at which it can enter each gap, the gap's number and its last time.
    template <typename Visit>
    void forEachEntry(Vertex from, Vertex to, int time, int latest, Visit visit) const {
        const auto stays = staysOn(to);
        const int count = static_cast<int>(stays.size());
        int after = firstStayAfter(stays, time + 1);
        for (; after <= count; ++after) {
            const Stay before = after > 0 ? stays[after - 1] : Stay{};
            const int entry = std::max(time, before.last) + 1;
            if (entry > latest)
                break;
            const int gapEnd = after < count ? stays[after].first - 1 : never;
            const bool swaps = before.last + 1 == entry && before.leavesTo == from;
            if (entry <= gapEnd && !swaps)
                visit(entry, gapBefore(to, after), gapEnd);
        }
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

    /// Bisects without branches, which nothing could predict.
    static int firstStayAfter(std::span<const Stay> stays, int time) {
        std::size_t first = 0;
        for (std::size_t count = stays.size(); count > 1; count -= count / 2)
            first += stays[first + count / 2].first <= time ? count / 2 : 0;
        return static_cast<int>(first) + int{!stays.empty() && stays[first].first <= time};
    }

    void insert(Vertex vertex, Stay stay);

    // One pool, since millions of small vectors would take too long to free when Stop comes.
    std::vector<Block> blocks_;
    std::vector<Stay> stays_;
};

/// The route that ends with one of a search's arrivals, each of which has a vertex, a time and a parent.
template <typename Arrival>
Route routeThrough(const std::vector<Arrival>& arrivals, int index) {
    Route route(arrivals[index].time + 1);
    for (auto end = route.end(); index != none; index = arrivals[index].parent) {
        const auto begin = route.begin() + arrivals[index].time;
        std::fill(begin, end, arrivals[index].vertex);
        end = begin;
    }
    return route;
}

} // namespace triptych::ghosts
