#pragma once

#include "core/tiling/search/tetromino/packing/gap_search.h"
#include "core/tiling/search/tetromino/packing/gathering.h"

namespace triptych::tiling {

/// Makes the layout of some whole regions as cheap as can be under a cost model, and proves it. LNS brings
/// the cost down; patches and the LP relaxation bring a bound up; and IDA*, which its dual guides, does
/// either. They take turns, with more effort each time round.
class RegionPacker {
public:
    /// What the region packers of one board share.
    struct Site {
        const Field& field;
        const CostModel& costs;
        std::optional<Mix> stock;
        Layout& layout;
        Gatherer& gatherer;
        Random& random;
        Meter& meter;
    };

    /// No layout of `cells`, which are in reading order, costs less than `bound`.
    RegionPacker(const Site& site, std::vector<int> cells, int bound);

    const std::vector<int>& cells() const { return cells_; }
    int cost() const { return site_.costs.of(site_.layout, cells_); }
    int bound() const { return bound_; }
    bool isSettled() const { return cost() == bound_; }

    /// One round of local search alone. The layout changes only to become cheaper.
    void gatherAt(Cell focus);
    /// One round of everything. The layout is no dearer afterwards, even if Halt is thrown.
    void work();

private:
    int anyPaidCell();
    void closeByOpening(Cell focus, int tries);
    void raiseBound(int bound);
    void searchCompletely();

    Site site_;
    std::vector<int> cells_;
    int bound_ = 0;
    int round_ = 0;
    Work effort_;
    std::unique_ptr<LpRelaxation> lp_;
    std::unique_ptr<GapSearch> search_;
    bool isTooWide_ = false;
};

} // namespace triptych::tiling
