#include "ui/ghosts/why/walks.h"

#include "core/ghosts/insight/ways.h"

#include <algorithm>

namespace triptych::ui {
namespace {

Grid<std::uint8_t> confinesOf(const ghosts::House& house, int ghost) {
    const ghosts::DistanceMap distances(house, house.ghosts[ghost].start);
    Grid<std::uint8_t> confines(house.size());
    for (int index = 0; index < house.size().area(); ++index) {
        const Cell cell = house.size().cellAt(index);
        confines[cell] = distances[cell] != ghosts::DistanceMap::unreachable;
    }
    return confines;
}

} // namespace

Walk walkOf(const ghosts::SharedHouse& house, const ghosts::Rung& rung, std::optional<int> selected,
            const Budget& budget) {
    if (!hasSolution(rung.solution.status)) {
        const bool isWalledOff = rung.ghosts.size() == 1 && rung.solution.status == Status::Impossible;
        return {{house, nullptr, rung.ghosts},
                {},
                isWalledOff ? confinesOf(*house, rung.ghosts[0]) : Grid<std::uint8_t>()};
    }
    Walk walk{castOf(house, rung.solution.plan, rung.ghosts)};
    const ghosts::House part = ghosts::withOnly(*house, rung.ghosts);
    for (int member = 0; member < part.ghostCount() && !budget.expired(); ++member) {
        if (part.ghostCount() > mostGhostsWithDelays && rung.ghosts[member] != selected)
            continue;
        for (ghosts::Delay& delay : ghosts::delaysOf(part, rung.solution.plan, member)) {
            delay.ghost = rung.ghosts[member];
            for (int& other : delay.makesWayFor)
                other = rung.ghosts[other];
            walk.delays.push_back(std::move(delay));
        }
    }
    std::ranges::sort(walk.delays, {},
                      [](const ghosts::Delay& delay) { return std::pair(delay.from, delay.ghost); });
    return walk;
}

} // namespace triptych::ui
