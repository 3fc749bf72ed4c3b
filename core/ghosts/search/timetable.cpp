#include "core/ghosts/search/timetable.h"

namespace triptych::ghosts {

void Timetable::add(const Route& route, int ghost) {
    const int length = static_cast<int>(route.size());
    for (int first = 0, end = 0; first < length; first = end) {
        while (end < length && route[end] == route[first])
            ++end;
        insert(route[first],
               end < length ? Stay{first, end - 1, route[end], ghost} : Stay{first, never, none, ghost});
    }
}

void Timetable::remove(const Route& route) {
    for (int time = 0; time < std::ssize(route); ++time) {
        if (time > 0 && route[time] == route[time - 1])
            continue;
        Block& block = blocks_[route[time]];
        const auto stays = std::span(stays_).subspan(block.offset, block.size--);
        const auto place = std::ranges::lower_bound(stays, time, {}, &Stay::first);
        std::copy(place + 1, stays.end(), place);
    }
}

void Timetable::insert(Vertex vertex, Stay stay) {
    Block& block = blocks_[vertex];
    if (block.size == block.capacity) {
        const int offset = static_cast<int>(stays_.size());
        block.capacity = 2 * block.capacity + 1;
        stays_.resize(offset + block.capacity);
        std::copy_n(stays_.begin() + block.offset, block.size, stays_.begin() + offset);
        block.offset = offset;
    }
    int place = block.offset + block.size++;
    for (; place > block.offset && stays_[place - 1].first > stay.first; --place)
        stays_[place] = stays_[place - 1];
    stays_[place] = stay;
}

} // namespace triptych::ghosts
