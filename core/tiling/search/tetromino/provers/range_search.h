#pragma once

#include "core/tiling/search/tetromino/model/region.h"

namespace triptych::tiling {

/// Depth-first search with the tables of frontier DP as bounds: a complete search of the tabulated regions
/// for tilings whose counts, with any that the other regions' ranges allow, lie in a wanted range. It cuts
/// only where the tables show that no completion has such counts. So Refuted holds for the whole board, while
/// Found is a whole tiling only if all regions are tabulated. Every region must have a range.
class RangeSearch {
public:
    enum class Order { AsGiven, Reversed };

    /// The seed and the order of the regions set the order in which tilings are found.
    RangeSearch(std::span<const Region> regions, const Range& wanted, std::uint64_t seed, Meter& meter,
                Order order = Order::AsGiven);

    /// Goes on to the next tiling. Refuted means that there are no more.
    Decision next(Work effort);
    /// The pieces of the tiling just found.
    std::vector<Placement> placements() const;

private:
    /// A frontier in one of the tabulated regions, and what the rest of the board must still supply.
    struct Node {
        std::size_t region = 0;
        Frontier frontier;
        Range wanted;
        int pieces = 0;
        Placement arrivedBy;
        std::size_t movesTried = 0;
        std::size_t firstMove = 0;
        bool isFruitful = false;
    };

    static std::array<Word, 5> keyOf(const Node& node);
    void enter(Node node);
    void tryNextMove();
    void leave();

    std::vector<const FrontierDp*> dps_;
    /// What the regions from each one on can supply, the untabulated ones included.
    std::vector<Range> supplies_;
    int untabulatedStripedCells_ = 0;
    std::vector<Node> path_;
    WordTable fruitless_;
    Random random_;
    Meter& meter_;
};

} // namespace triptych::tiling
