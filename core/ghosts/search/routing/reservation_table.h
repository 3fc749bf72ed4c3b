#pragma once

#include "core/ghosts/search/graph/route.h"

#include <span>
#include <vector>

namespace triptych::ghosts {

/// When each vertex is taken, for routes that do not collide. The times between a vertex's reservations are
/// its *safe intervals*. The table's size follows the number of moves, however long ghosts wait.
class ReservationTable {
public:
    /// A ghost is on a vertex from time `first` to `last`, and then on `leavesTo`.
    struct Reservation {
        int first = 0;
        int last = 0;
        Vertex leavesTo = none;
        int ghost = none;
    };

    ReservationTable(int vertexCount, std::size_t expectedReservations) : blocks_(vertexCount) {
        pool_.reserve(3 * expectedReservations);
    }

    void add(const Route& route, int ghost);
    void remove(const Route& route);

    /// In order of time.
    std::span<const Reservation> reservationsOf(Vertex vertex) const {
        return std::span(pool_).subspan(blocks_[vertex].offset, blocks_[vertex].size);
    }

    /// `none` if nobody is there.
    int ghostOn(Vertex vertex, int time) const {
        const auto reservations = reservationsOf(vertex);
        const auto reservation = std::ranges::lower_bound(reservations, time, {}, &Reservation::last);
        return reservation != reservations.end() && reservation->first <= time ? reservation->ghost : none;
    }

    /// For a ghost that is on `from` at `time` and can wait there to enter `to` by `latest`: calls `visit`
    /// with the first time at which it can enter each safe interval, its number and its last time.
    template <typename Visit>
    void forEachEntry(Vertex from, Vertex to, int time, int latest, Visit visit) const {
        const auto reservations = reservationsOf(to);
        const int count = static_cast<int>(reservations.size());
        int after = firstAfter(reservations, time + 1);
        for (; after <= count; ++after) {
            const Reservation before = after > 0 ? reservations[after - 1] : Reservation{};
            const int entry = std::max(time, before.last) + 1;
            if (entry > latest)
                break;
            const int intervalEnd = after < count ? reservations[after].first - 1 : never;
            const bool swaps = before.last + 1 == entry && before.leavesTo == from;
            if (entry <= intervalEnd && !swaps)
                visit(entry, intervalBefore(to, after), intervalEnd);
        }
    }

    /// A number below intervalCount() for the safe interval before a vertex's reservation, or after its last
    /// one. It holds until the table changes.
    int intervalBefore(Vertex vertex, int reservation) const {
        const Block& block = blocks_[vertex];
        return reservation == block.size ? vertex
                                         : static_cast<int>(blocks_.size()) + block.offset + reservation;
    }
    std::size_t intervalCount() const { return blocks_.size() + pool_.size(); }

private:
    struct Block {
        int offset = 0;
        int size = 0;
        int capacity = 0;
    };

    /// Bisects without branches, which nothing could predict.
    static int firstAfter(std::span<const Reservation> reservations, int time) {
        std::size_t first = 0;
        for (std::size_t count = reservations.size(); count > 1; count -= count / 2)
            first += reservations[first + count / 2].first <= time ? count / 2 : 0;
        return static_cast<int>(first) + int{!reservations.empty() && reservations[first].first <= time};
    }

    void insert(Vertex vertex, Reservation reservation);

    // One pool, since millions of small vectors would take too long to free when Stop comes.
    std::vector<Block> blocks_;
    std::vector<Reservation> pool_;
};

} // namespace triptych::ghosts
