#include "core/tiling/search/tetromino/provers/range_search.h"

namespace triptych::tiling {

RangeSearch::RangeSearch(std::span<const Region> regions, const Range& wanted, std::uint64_t seed,
                         Meter& meter, Order order)
    : fruitless_(5, 0, meter), random_(seed), meter_(meter) {
    Range untabulated;
    int pieces = 0;
    for (const Region& region : regions) {
        pieces += region.pieces();
        if (region.isTabulated()) {
            dps_.push_back(&region.dp());
        } else {
            untabulated = untabulated + *region.range();
            untabulatedStripedCells_ += region.stripedCells();
        }
    }
    if (order == Order::Reversed)
        std::ranges::reverse(dps_);
    supplies_.assign(dps_.size() + 1, untabulated);
    for (std::size_t region = dps_.size(); region-- > 0;)
        supplies_[region] = supplies_[region + 1] + *dps_[region]->rangeFrom({});
    enter({.wanted = wanted, .pieces = pieces});
}

Decision RangeSearch::next(Work effort) {
    const Work start = meter_.spent();
    while (!path_.empty()) {
        if (meter_.spent() - start > effort)
            return Decision::Undecided;
        Node& node = path_.back();
        if (node.region < dps_.size()) {
            tryNextMove();
        } else if (node.isFruitful) {
            leave();
        } else {
            node.isFruitful = true;
            return Decision::Found;
        }
    }
    return Decision::Refuted;
}

std::vector<Placement> RangeSearch::placements() const {
    std::vector<Placement> pieces;
    for (const Node& node : path_)
        if (node.arrivedBy)
            pieces.push_back(node.arrivedBy);
    return pieces;
}

/// The frontier and the narrowed range decide a node's whole future.
std::array<Word, 5> RangeSearch::keyOf(const Node& node) {
    const PackedRange range = packed(node.wanted);
    const Word place = node.region << 16 | static_cast<Word>(node.frontier.step);
    return {node.frontier.ahead, range[0], range[1], range[2], range[3] | place << 32};
}

void RangeSearch::enter(Node node) {
    meter_.spend(25);
    if (node.region < dps_.size() && node.frontier.step == dps_[node.region]->sweep().steps()) {
        ++node.region;
        node.frontier = {};
    }
    Range supply = supplies_.back();
    if (node.region < dps_.size()) {
        const auto own = dps_[node.region]->rangeFrom(node.frontier);
        if (!own)
            return;
        supply = *own + supplies_[node.region + 1];
    }
    const auto wanted = narrowed(node.wanted, supply, node.pieces);
    if (!wanted ||
        (node.region == dps_.size() && stripesRefute(node.pieces, untabulatedStripedCells_, *wanted)))
        return;
    node.wanted = *wanted;
    node.firstMove = random_.below(std::size_t{1} << 16);
    if (!fruitless_.find(keyOf(node).data()))
        path_.push_back(node);
}

void RangeSearch::tryNextMove() {
    Node& node = path_.back();
    const Sweep& sweep = dps_[node.region]->sweep();
    const auto moves = sweep.movesAt(node.frontier.step);
    while (node.movesTried < moves.size()) {
        const Sweep::Move& move = moves[(node.firstMove + node.movesTried++) % moves.size()];
        if (const auto next = sweep.after(node.frontier, move)) {
            Mix used;
            used[move.kind] = 1;
            enter({node.region, *next, node.wanted - used, node.pieces - 1, move.placement});
            return;
        }
    }
    leave();
}

void RangeSearch::leave() {
    meter_.spend(20);
    // The table only saves time, so it ends its growth at a fifth of the memory.
    constexpr std::size_t budgetPerEntry = 1024;
    if (!path_.back().isFruitful && fruitless_.size() < meter_.budget().memoryBytes / budgetPerEntry)
        fruitless_.insert(keyOf(path_.back()).data());
    if (path_.back().isFruitful && path_.size() > 1)
        path_[path_.size() - 2].isFruitful = true;
    path_.pop_back();
}

} // namespace triptych::tiling
