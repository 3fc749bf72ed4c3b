#pragma once

#include "core/common/budget.h"
#include "core/common/random.h"
#include "core/ghosts/search/route.h"

#include <cstdint>
#include <vector>

namespace triptych::ghosts {

/// What it costs to use each cell and each passage between cells at each time, for routes that may collide.
/// The price of such a slot grows with its present users and with its history of collisions.
///
/// Every time has a flat copy of the grid with 16-bit prices, so that the cheapest route comes from one
/// branch-free sweep a step, which compilers turn into vector instructions.
class PriceMap {
public:
    explicit PriceMap(const Maze& maze);

    static std::size_t bytesFor(const Maze& maze, int horizon);

    int horizon() const { return static_cast<int>(layers_.size()) - 1; }
    /// Keeps the history of the times that remain. No route may be in the map. False if the budget expired.
    bool setHorizon(int horizon, const Budget& budget);

    void add(const Route& route) { changeUsers(route, 1); }
    void remove(const Route& route) { changeUsers(route, -1); }
    /// Adds to the history of each slot that this route shares with another, and returns their number.
    int chargeCollisions(const Route& route);
    /// Lets old collisions count for less.
    void fadeHistory();

    /// With ties settled by lot. Empty if every route is priced out of range.
    Route cheapestRoute(int ghost, Random& random);

private:
    using Price = std::int16_t;

    /// One time. The slots are the cells, then the passages to their right, then those below them; a passage
    /// is for the step that ends at this time. Two ghosts in one passage either swap or share a cell.
    struct Layer {
        std::vector<Price> prices, users, history;
        /// By cell: the least cost of being there, for the ghost being routed.
        std::vector<Price> costs;
    };

    int passageBetween(int from, int to) const;
    template <typename Visit>
    void forEachSlot(const Route& route, Visit visit);
    void changeUsers(const Route& route, int change);
    static void reprice(Layer& layer, int slot);
    void sweep(int time, int firstRow, int lastRow);
    Route walkBack(Vertex goal, Random& random) const;

    const Maze& maze_;
    /// A wall column ends each row, and two wall rows lie above and below the house.
    int stride_;
    int area_;
    std::vector<int> slotOf_;
    std::vector<Layer> layers_;
};

} // namespace triptych::ghosts
