#include "core/ghosts/search/router.h"

#include <algorithm>
#include <utility>

namespace triptych::ghosts {
namespace {

std::size_t expectedStays(const Problem& problem) {
    std::size_t stays = 0;
    for (int ghost = 0; ghost < problem.maze.ghostCount(); ++ghost)
        stays += problem.distances.alone(ghost) + 1;
    return stays;
}

} // namespace

Router::Router(const Problem& problem, int horizon)
    : problem_(problem), timetable_(problem.maze.vertexCount(), expectedStays(problem)), horizon_(horizon) {
    latestArrival_.reserve(problem.maze.vertexCount() + 3 * expectedStays(problem));
}

Route Router::find(int ghost, int mostMoves, const Budget& budget) {
    for (const Arrival& arrival : arrivals_)
        latestArrival_[arrival.gap] = none;
    latestArrival_.resize(timetable_.gapCount(), none);
    arrivals_.clear();
    direct_.clear();
    detours_.clear();

    ghost_ = ghost;
    mostMoves_ = mostMoves;
    gaveUp_ = budget.expired();
    const int last = gaveUp_ ? none : search(budget);

    return last == none ? Route{} : routeThrough(arrivals_, last);
}

int Router::search(const Budget& budget) {
    const Vertex start = problem_.maze.starts()[ghost_];
    const auto visits = timetable_.staysOn(start);
    offer({start, 0, timetable_.gapBefore(start, 0), visits.empty() ? never : visits.front().first - 1});
    const std::size_t mostArrivals = problem_.searchBytes / (2 * sizeof(Arrival));
    Meter meter(budget);
    for (direct_.push_back(0); !direct_.empty(); direct_.swap(detours_)) {
        while (!direct_.empty()) {
            const int index = direct_.back();
            direct_.pop_back();
            const Vertex vertex = arrivals_[index].vertex;
            if (vertex == problem_.maze.goals()[ghost_] && arrivals_[index].gapEnd == never)
                return index;
            gaveUp_ = meter.runsOut() || arrivals_.size() > mostArrivals;
            if (gaveUp_)
                return none;
            for (const Vertex next : problem_.maze.neighbours(vertex))
                moveTo(next, index);
        }
    }
    return none;
}

/// Offers the earliest arrival in each gap of `next` that the ghost can wait for.
void Router::moveTo(Vertex next, int parent) {
    const Arrival from = arrivals_[parent];
    const int left = problem_.distances.from(next, ghost_);
    if (from.moves + 1 + left > mostMoves_)
        return;
    const int latest = std::min(from.gapEnd + 1, horizon_ - left);
    std::vector<int>& open = left < problem_.distances.from(from.vertex, ghost_) ? direct_ : detours_;
    const auto known = std::ssize(open);

    timetable_.forEachEntry(from.vertex, next, from.time, latest, [&](int time, int gap, int gapEnd) {
        if (offer({next, time, gap, gapEnd, from.moves + 1, parent}))
            open.push_back(static_cast<int>(arrivals_.size()) - 1);
    });
    // The earliest goes on top, so that ghosts do not dawdle.
    std::reverse(open.begin() + known, open.end());
}

/// Keeps an arrival unless a known one is as good.
bool Router::offer(Arrival arrival) {
    for (int index = latestArrival_[arrival.gap]; index != none; index = arrivals_[index].sameGap)
        if (arrivals_[index].time <= arrival.time && arrivals_[index].moves <= arrival.moves)
            return false;
    arrival.sameGap = std::exchange(latestArrival_[arrival.gap], static_cast<int>(arrivals_.size()));
    arrivals_.push_back(arrival);
    return true;
}

} // namespace triptych::ghosts
