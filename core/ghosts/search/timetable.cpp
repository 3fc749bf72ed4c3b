#include "core/ghosts/search/timetable.h"

#include <utility>

namespace triptych::ghosts {

void Timetable::add(const Route& route) {
    const int length = static_cast<int>(route.size());
    for (int first = 0, end = 0; first < length; first = end) {
        while (end < length && route[end] == route[first])
            ++end;
        if (unused_.empty()) {
            unused_.push_back(static_cast<int>(stays_.size()));
            stays_.emplace_back();
        }
        const int index = unused_.back();
        unused_.pop_back();
        const int later = std::exchange(linkTo(route[first], first), index);
        stays_[index] =
            end < length ? Stay{first, end - 1, route[end], later} : Stay{first, never, none, later};
    }
}

void Timetable::remove(const Route& route) {
    for (int time = 0; time < std::ssize(route); ++time) {
        if (time == 0 || route[time] != route[time - 1]) {
            int& link = linkTo(route[time], time);
            unused_.push_back(link);
            link = stays_[link].later;
        }
    }
}

int& Timetable::linkTo(Vertex vertex, int time) {
    int* link = &earliest_[vertex];
    while (*link != none && stays_[*link].first < time)
        link = &stays_[*link].later;
    return *link;
}

} // namespace triptych::ghosts
