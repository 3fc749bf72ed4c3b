#pragma once

#include "core/tiling/search/tetromino/model/region.h"
#include "core/tiling/search/tetromino/tilers/patch_cover.h"

namespace triptych::tiling {

/// A greedy construction with local repair. It tiles a region from its far ends toward one cell, so that what
/// remains stays in one part and every room hands its odd cells on through its door. Where no piece fits, it
/// lifts a growing patch and covers that again. The time is about linear in the area. It refutes only by a
/// patch that has no cover on the bare board, which every tiling would give it.
class GreedyTiler {
public:
    /// The greedy choice aims at pieces in the proportions of `mix`.
    GreedyTiler(const Field& field, Layout& layout, const Mix& mix, Random& random, Meter& meter);

    /// Found leaves the region tiled in the layout; otherwise it is left uncovered. Later attempts vary the
    /// method.
    Decision tile(const Region& region, int attempt, Work effort);
    /// After Refuted, a cell amid a patch that cannot be covered.
    int trouble() const { return trouble_; }

private:
    std::vector<int> orderFor(const Region& region);
    int priceOf(Placement placement);
    bool layGreedily(int cell);
    Decision repair(int cell, Work limit);
    bool coverAgain(int cell, std::span<const int> patch, Work effort);
    bool cannotBeCovered(std::span<const int> patch, Work effort);

    const Field& field_;
    Layout& layout_;
    Mix mix_;
    Random& random_;
    Meter& meter_;
    Flood flood_;
    PatchCover search_;
    Layout bare_;
    std::vector<int> ranks_;
    /// If there are any, they replace the aim at a mix. That gives the regular patterns which few kinds need.
    std::vector<int> shapePrices_;
    /// The layout's colour sum and number of pieces once the region is tiled.
    int finalColourSum_ = 0;
    int finalPieces_ = 0;
    int trouble_ = 0;
};

} // namespace triptych::tiling
