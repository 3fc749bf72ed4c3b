#pragma once

#include "core/tiling/search/region.h"

namespace triptych::tiling {

/// A complete search of the mapped regions for tilings whose counts, with any that the other regions' ranges
/// allow, lie in a wanted range. So Refuted holds for the whole board, while Found is a whole tiling only if
/// all regions are mapped. Every region must have a range.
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
    /// A frontier in one of the mapped regions, and what the rest of the board must still supply.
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

    std::vector<const Atlas*> atlases_;
    /// What the regions from each one on can supply, the unmapped ones included.
    std::vector<Range> supplies_;
    int unmappedStripedCells_ = 0;
    std::vector<Node> path_;
    WordTable fruitless_;
    Random random_;
    Meter& meter_;
};

} // namespace triptych::tiling
