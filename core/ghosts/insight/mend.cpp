#include "core/ghosts/insight/mend.h"

#include "core/common/grid_walks.h"
#include "core/common/meter.h"
#include "core/ghosts/insight/connection.h"
#include "core/ghosts/search/provers/deadlocks.h"
#include "core/ghosts/statistics.h"

#include <map>
#include <set>
#include <utility>

namespace triptych::ghosts {
namespace {

/// Iterative deepening over sets of walls. Ghosts that have no plan keep having none until their own
/// corridors change, so every mending opens a wall that touches those corridors; trying each such wall misses
/// none. A set is dropped when even the walls that would merely connect starts and goals are too many.
class WallSearch {
public:
    WallSearch(House house, const Budget& budget) : house_(std::move(house)), budget_(budget) {}

    /// Whether at most `allowance` walls will do. Throws Halt.
    bool suffice(int allowance) {
        tried_.clear();
        wasCutOff_ = false;
        return dig(allowance);
    }
    /// Whether more walls might have done.
    bool wasCutOff() const { return wasCutOff_; }
    std::vector<Cell> opened() const { return {opened_.begin(), opened_.end()}; }

private:
    struct Obstacle {
        /// No fewer will do; 0 if there is a plan.
        int walls = 0;
        std::vector<int> ghosts;
    };

    Obstacle findObstacle() const {
        constexpr int largestForThree = 1024;
        std::vector<int> walledOff;
        const auto alone = distancesAlone(house_, budget_);
        const std::size_t most = house_.size().area() <= largestForThree ? 3 : 1;
        for (int ghost = 0; ghost < house_.ghostCount() && walledOff.size() < most; ++ghost)
            if (!alone[ghost])
                walledOff.push_back(ghost);
        Meter(budget_).poll();
        if (!walledOff.empty())
            return {wallsToConnect(house_, walledOff), {walledOff.front()}};

        const Maze maze(house_);
        const auto deadlock = findDeadlock(maze, maze.allGhosts(), budget_);
        Meter(budget_).poll();
        return deadlock ? Obstacle{1, deadlock->ghosts} : Obstacle{};
    }

    const Obstacle& obstacle() {
        constexpr std::size_t bytesPerWall = 64;
        auto known = obstacles_.find(opened_);
        if (known == obstacles_.end()) {
            memory_.claim(2 * bytesPerWall * (opened_.size() + 2));
            known = obstacles_.emplace(opened_, findObstacle()).first;
        }
        return known->second;
    }

    std::set<Cell> wallsAround(const std::vector<int>& ghosts) const {
        std::set<Cell> walls;
        Grid<bool> isReached(house_.size());
        const auto take = [&](Cell cell) {
            if (!isReached.contains(cell) || isReached[cell])
                return false;
            isReached[cell] = true;
            if (house_.walls[cell])
                walls.insert(cell);
            return house_.isCorridor(cell);
        };
        for (const int ghost : ghosts)
            if (const Cell start = house_.ghosts[ghost].start; take(start))
                floodFrom(start, take);
        return walls;
    }

    void setOpen(Cell wall, bool isOpen) {
        house_.walls[wall] = !isOpen;
        if (isOpen)
            opened_.insert(wall);
        else
            opened_.erase(wall);
    }

    bool dig(int allowance) {
        const Obstacle& now = obstacle();
        wasCutOff_ |= now.walls > allowance;
        if (now.walls == 0 || now.walls > allowance || !tried_.insert(opened_).second)
            return now.walls == 0;

        const Size inside{house_.size().width - 2, house_.size().height - 2};
        std::set<std::tuple<int, bool, Cell>> choices;
        for (const Cell wall : wallsAround(now.ghosts)) {
            Meter(budget_).poll();
            setOpen(wall, true);
            choices.emplace(obstacle().walls, !inside.contains(wall - Cell{1, 1}), wall);
            setOpen(wall, false);
        }
        for (const auto& [walls, isBorder, wall] : choices) {
            setOpen(wall, true);
            if (dig(allowance - 1))
                return true;
            setOpen(wall, false);
        }
        return false;
    }

    House house_;
    const Budget& budget_;
    Meter memory_{budget_};
    std::set<Cell> opened_;
    std::map<std::set<Cell>, Obstacle> obstacles_;
    std::set<std::set<Cell>> tried_;
    bool wasCutOff_ = false;
};

} // namespace

Mending mend(const House& house, const Budget& budget) {
    Mending mending;
    try {
        // The other half of the time is for any mending at all, should the fewest be out of reach.
        const Budget half = budget.within((budget.deadline - Budget::Clock::now()) / 2);
        WallSearch search(house, half);
        for (int allowance = 0; !search.suffice(allowance); ++allowance)
            if (!search.wasCutOff())
                return {Status::Impossible};
        return {Status::Optimal, search.opened()};
    } catch (const Halt& halt) {
        mending.limit = halt.limit;
    }
    try {
        if (WallSearch search(house, budget); search.suffice(house.size().area()))
            return {Status::Feasible, search.opened(), mending.limit};
        return {Status::Impossible};
    } catch (const Halt&) {
        return mending;
    }
}

} // namespace triptych::ghosts
