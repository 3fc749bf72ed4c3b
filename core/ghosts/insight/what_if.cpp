#include "core/ghosts/insight/what_if.h"

#include "core/common/parallel.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/insight/ways.h"
#include "core/ghosts/statistics.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace triptych::ghosts {
namespace {

std::pair<int, int> rowAndColumn(Cell cell) {
    return {cell.y, cell.x};
}

Grid<bool> cellsUsedBy(const Plan& plan, Size size) {
    Grid<bool> used(size);
    for (const Path& path : plan.paths)
        for (const Cell cell : path)
            used[cell] = true;
    return used;
}

/// The cells whose toggle might change a proved answer.
///
/// A wall can only take plans away, so it changes nothing where a best plan does not pass, or if there is
/// none. An opening can only add plans, so it changes nothing if no corridor leads to it, or if a ghost that
/// needs all the steps alone gains none by going through it.
std::vector<Toggle> doubtfulCells(const House& house, const Solution& solution, const Budget& budget) {
    constexpr std::size_t mostWitnesses = 3;
    std::vector<std::array<DistanceMap, 2>> witnesses;
    const auto alone = distancesAlone(house, budget);
    for (int ghost = 0; ghost < house.ghostCount() && witnesses.size() < mostWitnesses; ++ghost)
        if (solution.status == Status::Optimal && alone[ghost] == solution.plan.steps())
            witnesses.push_back({{{house, house.ghosts[ghost].start}, {house, house.ghosts[ghost].goal}}});

    const auto mayHelp = [&](Cell wall) {
        const auto stepsTo = [wall](const DistanceMap& distances) {
            int fewest = maxHouseSide * maxHouseSide;
            for (const Cell side : sides)
                if (distances[wall + side] != DistanceMap::unreachable)
                    fewest = std::min(fewest, distances[wall + side] + 1);
            return fewest;
        };
        return std::ranges::any_of(sides, [&](Cell side) { return house.isCorridor(wall + side); }) &&
               std::ranges::all_of(witnesses, [&](const auto& ends) {
                   return stepsTo(ends[0]) + stepsTo(ends[1]) < solution.plan.steps();
               });
    };
    Grid<bool> used = cellsUsedBy(solution.plan, house.size());
    for (const auto& [start, goal] : house.ghosts)
        used[start] = used[goal] = false;
    std::vector<Toggle> doubtful;
    for (int index = 0; index < house.size().area() && !house.ghosts.empty(); ++index)
        if (const Cell cell = house.size().cellAt(index); house.walls[cell] ? mayHelp(cell) : used[cell])
            doubtful.push_back({cell});
    return doubtful;
}

/// Solves the doubtful cells, sharing what one solve shows of the others.
class Explorer {
public:
    Explorer(const House& house, WhatIf& whatIf, const ToggleCallback& onSolved)
        : house_(house), whatIf_(whatIf), onSolved_(onSolved) {}

    bool isDone() const { return proved_ == whatIf_.toggles.size(); }

    void explore(Toggle& toggle, const Budget& budget) {
        if (const std::scoped_lock lock(mutex_); isProved(toggle.status))
            return;
        const Solution found = solve(toggled(house_, toggle.cell), budget);
        const std::scoped_lock lock(mutex_);
        settle(toggle, found.status, found.plan.steps());
        if (house_.walls[toggle.cell] || !hasSolution(found.status) || found.plan.steps() != whatIf_.steps)
            return;
        // This is a best plan of the house too, so it clears every corridor that it avoids.
        const Grid<bool> used = cellsUsedBy(found.plan, house_.size());
        for (Toggle& other : whatIf_.toggles)
            if (!house_.walls[other.cell] && !used[other.cell])
                settle(other, Status::Optimal, whatIf_.steps);
    }

private:
    void settle(Toggle& toggle, Status status, int steps) {
        if (isProved(toggle.status) || status == Status::Unknown)
            return;
        toggle = {toggle.cell, status, steps};
        if (!isProved(status))
            return;
        ++proved_;
        if (onSolved_)
            onSolved_(toggle, static_cast<double>(proved_) / static_cast<double>(whatIf_.toggles.size()));
    }

    const House& house_;
    WhatIf& whatIf_;
    const ToggleCallback& onSolved_;
    std::mutex mutex_;
    std::size_t proved_ = 0;
};

} // namespace

Toggle WhatIf::at(Cell cell) const {
    const auto found = std::ranges::lower_bound(
        toggles, rowAndColumn(cell), {}, [](const Toggle& toggle) { return rowAndColumn(toggle.cell); });
    if (found != toggles.end() && found->cell == cell)
        return *found;
    return isProved(status) ? Toggle{cell, status, steps} : Toggle{cell};
}

bool WhatIf::isComplete() const {
    return isProved(status) && std::ranges::all_of(toggles, isProved, &Toggle::status);
}

bool canToggle(const House& house, Cell cell) {
    return house.walls.contains(cell) && std::ranges::none_of(house.ghosts, [cell](const Ghost& ghost) {
               return ghost.start == cell || ghost.goal == cell;
           });
}

House toggled(House house, Cell cell) {
    house.walls[cell] = !house.walls[cell];
    return house;
}

WhatIf exploreWhatIf(const House& house, const Solution& solution, const Budget& budget,
                     const ToggleCallback& onSolved) {
    WhatIf whatIf{solution.status, solution.plan.steps()};
    if (!isProved(solution.status))
        return whatIf;
    whatIf.toggles = doubtfulCells(house, solution, budget);

    const unsigned threads = threadCount(budget);
    Budget share = budget;
    share.threads = 1;
    share.memoryBytes /= threads;
    Explorer explorer(house, whatIf, onSolved);
    // Each pass is more patient, so that one hard cell does not hold up all the easy ones.
    std::atomic<bool> ranOut = true;
    for (Budget::Seconds patience(0.05); !explorer.isDone() && ranOut.exchange(false); patience *= 8) {
        parallelFor(whatIf.toggles.size(), threads, [&](std::size_t index) {
            if (budget.expired())
                return;
            const Budget slice = share.within(patience);
            explorer.explore(whatIf.toggles[index], slice);
            if (slice.expired())
                ranOut = true;
        });
    }
    std::erase_if(whatIf.toggles, [&](const Toggle& toggle) {
        return toggle.status == whatIf.status && toggle.steps == whatIf.steps;
    });
    return whatIf;
}

std::optional<Toggle> bestToggle(const House& house, const WhatIf& whatIf, Aim aim) {
    const bool isLegal = brokenConditions(house).empty();
    std::optional<Toggle> best;
    for (const Toggle& toggle : whatIf.toggles) {
        const int toBeat = best ? best->steps : whatIf.steps;
        if (toggle.status == Status::Optimal &&
            (aim == Aim::Harder ? toggle.steps > toBeat : toggle.steps < toBeat) &&
            (!isLegal || brokenConditions(toggled(house, toggle.cell)).empty()))
            best = toggle;
    }
    return whatIf.status == Status::Optimal ? best : std::nullopt;
}

} // namespace triptych::ghosts
