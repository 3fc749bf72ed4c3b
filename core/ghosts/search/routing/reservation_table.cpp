#include "core/ghosts/search/routing/reservation_table.h"

namespace triptych::ghosts {

void ReservationTable::add(const Route& route, int ghost) {
    const int length = static_cast<int>(route.size());
    for (int first = 0, end = 0; first < length; first = end) {
        while (end < length && route[end] == route[first])
            ++end;
        insert(route[first], end < length ? Reservation{first, end - 1, route[end], ghost}
                                          : Reservation{first, never, none, ghost});
    }
}

void ReservationTable::remove(const Route& route) {
    for (int time = 0; time < std::ssize(route); ++time) {
        if (time > 0 && route[time] == route[time - 1])
            continue;
        Block& block = blocks_[route[time]];
        const auto reservations = std::span(pool_).subspan(block.offset, block.size--);
        const auto place = std::ranges::lower_bound(reservations, time, {}, &Reservation::first);
        std::copy(place + 1, reservations.end(), place);
    }
}

void ReservationTable::insert(Vertex vertex, Reservation reservation) {
    Block& block = blocks_[vertex];
    if (block.size == block.capacity) {
        const int offset = static_cast<int>(pool_.size());
        block.capacity = 2 * block.capacity + 1;
        pool_.resize(offset + block.capacity);
        std::copy_n(pool_.begin() + block.offset, block.size, pool_.begin() + offset);
        block.offset = offset;
    }
    int place = block.offset + block.size++;
    for (; place > block.offset && pool_[place - 1].first > reservation.first; --place)
        pool_[place] = pool_[place - 1];
    pool_[place] = reservation;
}

} // namespace triptych::ghosts
