#pragma once

#include "core/common/random.h"
#include "core/ghosts/search/graph/route.h"
#include "core/ghosts/search/problem.h"

#include <cstdint>
#include <vector>

namespace triptych::ghosts {

/// A rectangle of cells inside the house.
struct Box {
    Cell corner;
    Size size;
};

/// What it costs to use each cell and each passage between cells at each time, for routes that may collide.
/// The price of such a slot grows with its present users and with its history of collisions.
///
/// Every time has a flat copy of the grid with 16-bit prices, so that the cheapest route comes from one
/// branch-free sweep a step, which compilers turn into vector instructions.
class PriceMap {
public:
    using Penalties = tuning::Penalties;
    /// With this for `perUser`, the cheapest route has the fewest moves around the others.
    static constexpr int forbidden = 16000;

    PriceMap(const Maze& maze, Penalties penalties);

    static bool fits(const Problem& problem, int horizon);
    /// Prices of longer routes would overflow.
    static int longestHorizon();

    int horizon() const { return static_cast<int>(layers_.size()) - 1; }
    /// Keeps the history of the times that remain. No route may be in the map. False if the budget expired.
    bool setHorizon(int horizon, const Budget& budget);

    void add(int ghost, const Route& route);
    void remove(int ghost, const Route& route);
    /// False only if the ghost's route is free of collisions.
    bool mayCollide(int ghost) const { return mayCollide_[ghost]; }
    /// Adds to the history of each slot that this route shares with another, and returns their number.
    int chargeCollisions(int ghost, const Route& route);
    /// Lets old collisions count for less.
    void fadeHistory();

    /// Stays in a box, which may be widened, and settles ties by lot. Empty if all routes are out of
    /// range.
    Route cheapestRoute(int ghost, Box box, Random& random);
    Work effortFor(Box box) const;

private:
    using Price = std::int16_t;

    struct Usage {
        std::int16_t users = 0;
        /// The exclusive or of their numbers, which names the user when there is just one.
        std::int16_t ghosts = 0;
        std::int16_t history = 0;
    };

    /// One time. The slots are the cells, then the passages to their right, then those below them; a passage
    /// is for the step that ends at this time. Two ghosts in one passage either swap or share a cell.
    struct Layer {
        std::vector<Price> prices;
        std::vector<Usage> usage;
        /// By cell: the least cost of being there, for the ghost being routed.
        std::vector<Price> costs;
    };

    int passageBetween(int from, int to) const;
    template <typename Visit>
    void forEachSlot(const Route& route, Visit visit);
    void changeUsers(Layer& layer, int slot, int ghost, int change) const;
    void reprice(Layer& layer, int slot) const;
    Box widened(Box box) const;
    void sweep(int time, Box box);
    Route walkBack(Vertex goal, Random& random) const;

    const Maze& maze_;
    Penalties penalties_;
    /// A wall column ends each row, and two wall rows lie above and below the house.
    int stride_;
    int area_;
    std::vector<int> slotOf_;
    std::vector<Layer> layers_;
    std::vector<bool> mayCollide_;
};

} // namespace triptych::ghosts
