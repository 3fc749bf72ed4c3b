#include "core/ghosts/insight/what_if.h"

#include "core/common/grid_walks.h"
#include "core/common/parallel.h"
#include "core/common/reported_turn.h"
#include "core/ghosts/contest.h"
#include "core/ghosts/insight/ways.h"
#include "core/ghosts/search/tuning.h"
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

/// A few single ghosts, or else the small group that the reason names.
std::vector<std::vector<int>> groupsThatNeedAllSteps(const House& house, const Solution& solution,
                                                     const Budget& budget) {
    constexpr std::size_t mostGhosts = 3;
    std::vector<std::vector<int>> groups;
    if (solution.status != Status::Optimal)
        return groups;
    const auto alone = distancesAlone(house, budget);
    for (int ghost = 0; ghost < house.ghostCount() && groups.size() < mostGhosts; ++ghost)
        if (alone[ghost] == solution.plan.steps())
            groups.push_back({ghost});
    if (const std::vector<int>& named = solution.reason.ghosts;
        groups.empty() && !named.empty() && named.size() <= mostGhosts)
        groups.push_back(named);
    return groups;
}

/// The cells whose toggle might change a proved answer.
///
/// A wall can only take plans away, so it changes nothing where a best plan does not pass, or if there is
/// none. An opening can only add plans, so it changes nothing if no corridor leads to it, or if some ghosts
/// need all the steps by themselves, and none of them can go through it and be home sooner.
std::vector<Toggle> doubtfulCells(const House& house, const Solution& solution, const Budget& budget) {
    using Ends = std::array<DistanceMap, 2>;
    std::vector<std::vector<Ends>> witnesses;
    for (const std::vector<int>& group : groupsThatNeedAllSteps(house, solution, budget)) {
        std::vector<Ends>& members = witnesses.emplace_back();
        for (const int ghost : group)
            members.push_back({{{house, house.ghosts[ghost].start}, {house, house.ghosts[ghost].goal}}});
    }

    const auto mayHelp = [&](Cell wall) {
        const auto stepsTo = [wall](const DistanceMap& distances) {
            int fewest = maxHouseSide * maxHouseSide;
            for (const Cell side : sides)
                if (distances[wall + side] != DistanceMap::unreachable)
                    fewest = std::min(fewest, distances[wall + side] + 1);
            return fewest;
        };
        const auto isOnShorterWay = [&](const Ends& ends) {
            return stepsTo(ends[0]) + stepsTo(ends[1]) < solution.plan.steps();
        };
        return std::ranges::any_of(sides, [&](Cell side) { return house.isCorridor(wall + side); }) &&
               std::ranges::all_of(witnesses, [&](const auto& members) {
                   return std::ranges::any_of(members, isOnShorterWay);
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

/// Marks the cells that a ghost cannot do without. Walking along one of its ways, it floods all that hangs on
/// the cells behind it; a cell is the only way on unless the flood has touched the way beyond.
void markCellsOnEveryWay(const House& house, const Ghost& ghost, Grid<bool>& marks) {
    constexpr int dry = -1;
    const Path way = DistanceMap(house, ghost.goal).wayFrom(ghost.start);
    // How far along the way a cell is, and 0 for the others once they are flooded.
    Grid<int> progress(house.size(), dry);
    for (int step = 0; step < std::ssize(way); ++step)
        progress[way[step]] = step;
    int farthest = 0;
    for (const Cell onWay : way) {
        if (farthest == progress[onWay])
            marks[onWay] = true;
        floodFrom(onWay, [&](Cell cell) {
            if (!house.isCorridor(cell))
                return false;
            farthest = std::max(farthest, progress[cell]);
            if (progress[cell] != dry)
                return false;
            progress[cell] = 0;
            return true;
        });
    }
}

/// Solves the doubtful cells, sharing what one solve shows of the others.
class Explorer {
public:
    Explorer(const House& house, WhatIf& whatIf, const ToggleCallback& onSolved)
        : house_(house), whatIf_(whatIf), onSolved_(onSolved) {}

    bool isDone() const { return proved_ == whatIf_.toggles.size(); }

    /// A wall that parts a ghost from its goal needs no solve. Further ghosts would add few such cells.
    void settlePartingWalls() {
        constexpr int mostGhosts = 8;
        Grid<bool> isParting(house_.size());
        for (int ghost = 0; ghost < std::min(house_.ghostCount(), mostGhosts); ++ghost)
            markCellsOnEveryWay(house_, house_.ghosts[ghost], isParting);
        for (Toggle& toggle : whatIf_.toggles)
            if (isParting[toggle.cell])
                settle(toggle, Status::Impossible, 0);
    }

    /// Doubtful walls that would only be niches, in batches of some that lie close but do not touch.
    std::vector<std::vector<Toggle*>> nicheBatches() {
        std::vector<std::vector<Toggle*>> batches;
        std::size_t firstOpen = 0;
        for (Toggle& toggle : whatIf_.toggles) {
            const auto opensOn = [&](Cell side) { return house_.isCorridor(toggle.cell + side); };
            if (!house_.walls[toggle.cell] || std::ranges::count_if(sides, opensOn) != 1)
                continue;
            const auto touches = [&](const Toggle* other) {
                return std::ranges::count(sides, other->cell - toggle.cell) > 0;
            };
            std::size_t index = firstOpen;
            while (index < batches.size() && (batches[index].size() == tuning::nichesAtOnce ||
                                              std::ranges::any_of(batches[index], touches)))
                ++index;
            (index == batches.size() ? batches.emplace_back() : batches[index]).push_back(&toggle);
            firstOpen += batches[firstOpen].size() == tuning::nichesAtOnce;
        }
        return batches;
    }

    /// An opening only adds plans, so if all of a batch together change nothing, none does.
    void exploreTogether(const std::vector<Toggle*>& batch, const Budget& budget) {
        House opened = house_;
        for (const Toggle* toggle : batch)
            opened.walls[toggle->cell] = false;
        const Solution found = solve(opened, budget, {.tidies = false});
        const std::scoped_lock lock(mutex_);
        if (batch.size() == 1 || (found.status == whatIf_.status && found.plan.steps() == whatIf_.steps))
            for (Toggle* toggle : batch)
                settle(*toggle, found.status, found.plan.steps());
    }

    void explore(Toggle& toggle, const Budget& budget) {
        if (const std::scoped_lock lock(mutex_); isProved(toggle.status))
            return;
        const Solution found = solve(toggled(house_, toggle.cell), budget, {.tidies = false});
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

House toggled(House house, Cell cell) {
    house.walls[cell] = !house.walls[cell];
    return house;
}

WhatIf exploreWhatIf(const House& house, const Solution& solution, const Budget& budget,
                     const ToggleCallback& onSolved) {
    const ReportedTurn turn(budget, "what if");
    WhatIf whatIf{solution.status, solution.plan.steps()};
    if (!isProved(solution.status))
        return whatIf;
    whatIf.toggles = doubtfulCells(house, solution, budget);

    Explorer explorer(house, whatIf, onSolved);
    explorer.settlePartingWalls();
    std::vector<std::vector<Toggle*>> batches = explorer.nicheBatches();

    constexpr std::size_t leastBytesPerSolve = std::size_t{128} << 20;
    auto threads = static_cast<unsigned>(
        std::clamp<std::size_t>(budget.memoryBytes / leastBytesPerSolve, 1, threadCount(budget)));
    // Each pass is more patient, so that one hard cell does not hold up all the easy ones. If no cell lacked
    // time, those that are left lacked memory, and fewer solves share it.
    for (Budget::Seconds patience(0.05); !explorer.isDone() && threads > 0 && !budget.expired();) {
        Budget share = unreported(budget);
        share.threads = 1;
        share.memoryBytes /= threads;
        parallelFor(batches.size(), threads, [&](std::size_t index) {
            if (!budget.expired())
                explorer.exploreTogether(batches[index], share.within(patience));
        });
        batches.clear();
        std::atomic<bool> lackedTime = false;
        parallelFor(whatIf.toggles.size(), threads, [&](std::size_t index) {
            if (budget.expired())
                return;
            const Budget slice = share.within(patience);
            explorer.explore(whatIf.toggles[index], slice);
            if (slice.expired())
                lackedTime = true;
        });
        if (lackedTime)
            patience *= 8;
        else
            threads /= 2;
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
