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
    const DistanceMap fromNeck(house, queue.cell);
    std::vector<Crossing> crossings = queue.queue;
    std::ranges::sort(crossings, {}, &Crossing::ghost);
    Plan plan;
    for (const Crossing& crossing : crossings) {
        const auto [start, goal] = house.ghosts[crossing.ghost];
        Path& path = plan.paths.emplace_back(fromNeck.wayFrom(start));
        path.insert(path.begin(), crossing.turn - crossing.arrival, start);
        const Path back = fromNeck.wayFrom(goal);
        path.insert(path.end(), back.rbegin() + 1, back.rend());
        path.resize(queue.steps + 1, goal);
    }
    return plan;
}

} // namespace triptych::ghosts
