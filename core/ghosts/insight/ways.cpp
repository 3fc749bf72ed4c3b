#include "core/ghosts/insight/ways.h"

#include <algorithm>

namespace triptych::ghosts {

House withOnly(const House& house, const std::vector<int>& ghosts) {
    House part{house.walls};
    for (const int ghost : ghosts)
        part.ghosts.push_back(house.ghosts[ghost]);
    return part;
}

DistanceMap::DistanceMap(const House& house, Cell centre) : steps_(house.size(), unreachable) {
    steps_[centre] = 0;
    std::vector<Cell> queue{centre};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Cell side : sides) {
            if (const Cell cell = queue[next] + side; house.isCorridor(cell) && steps_[cell] == unreachable) {
                steps_[cell] = steps_[queue[next]] + 1;
                queue.push_back(cell);
            }
        }
    }
}

Path DistanceMap::wayFrom(Cell cell) const {
    if ((*this)[cell] == unreachable)
        return {};
    Path way{cell};
    for (int left = steps_[cell] - 1; left >= 0; --left)
        way.push_back(way.back() +
                      *std::ranges::find(sides, left, [&](Cell side) { return (*this)[way.back() + side]; }));
    return way;
}

Plan walkOf(const House& house, const Bottleneck& queue) {
    std::vector<DistanceMap> lanes;
    lanes.reserve(queue.cells.size());
    for (const Cell cell : queue.cells)
        lanes.emplace_back(house, cell);
    std::vector<Crossing> crossings = queue.queue;
    std::ranges::sort(crossings, {}, &Crossing::ghost);
    Plan plan;
    std::size_t length = queue.steps + 1;
    for (const Crossing& crossing : crossings) {
        const Ghost& ghost = house.ghosts[crossing.ghost];
        const DistanceMap& lane = *std::ranges::min_element(lanes, {}, [&](const DistanceMap& from) {
            return std::max(from[ghost.start], crossing.turn) + from[ghost.goal];
        });
        Path& path = plan.paths.emplace_back(lane.wayFrom(ghost.start));
        path.insert(path.begin(), std::max(0, crossing.turn - lane[ghost.start]), ghost.start);
        const Path back = lane.wayFrom(ghost.goal);
        path.insert(path.end(), back.rbegin() + 1, back.rend());
        length = std::max(length, path.size());
    }
    for (Path& path : plan.paths)
        path.resize(length, Cell{path.back()});
    return plan;
}

} // namespace triptych::ghosts
