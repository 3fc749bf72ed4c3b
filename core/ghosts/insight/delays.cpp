#include "core/ghosts/insight/delays.h"

#include "core/ghosts/insight/ways.h"

#include <algorithm>
#include <set>

namespace triptych::ghosts {
namespace {

/// Follows all shortest ways home at once, and names whoever ends the last of them.
std::vector<int> blockersOf(const Plan& plan, const DistanceMap& home, int ghost, int from) {
    std::set<Cell> places{plan.paths[ghost][from]};
    for (int step = from + 1; step <= plan.steps(); ++step) {
        std::set<std::pair<Cell, Cell>> moves;
        for (const Cell place : places) {
            if (home[place] == 0)
                moves.emplace(place, place);
            for (const Cell side : sides)
                if (home[place] > 0 && home[place + side] == home[place] - 1)
                    moves.emplace(place, place + side);
        }
        std::vector<int> blockers;
        for (int other = 0; other < std::ssize(plan.paths); ++other) {
            if (other == ghost)
                continue;
            const Cell there = plan.paths[other][step];
            std::size_t ended =
                moves.erase({there, plan.paths[other][step - 1]}) + moves.erase({there, there});
            for (const Cell side : sides)
                ended += moves.erase({there + side, there});
            if (ended > 0)
                blockers.push_back(other);
        }
        if (moves.empty())
            return blockers;
        places.clear();
        for (const auto& [before, after] : moves)
            places.insert(after);
    }
    return {};
}

} // namespace

std::vector<Delay> delaysOf(const House& house, const Plan& plan, int ghost) {
    const Path& path = plan.paths[ghost];
    const DistanceMap home(house, house.ghosts[ghost].goal);
    std::vector<Delay> delays;
    for (int from = 0; from < plan.steps(); ++from) {
        if (home[path[from + 1]] < home[path[from]] || home[path[from + 1]] == 0)
            continue;
        const Delay delay{ghost, from, from + 1, path[from + 1] != path[from],
                          blockersOf(plan, home, ghost, from)};
        if (!delays.empty() && delays.back().to == from && delays.back().isDetour == delay.isDetour &&
            delays.back().makesWayFor == delay.makesWayFor)
            ++delays.back().to;
        else
            delays.push_back(delay);
    }
    return delays;
}

} // namespace triptych::ghosts
