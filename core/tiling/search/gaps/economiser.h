#pragma once

#include "core/tiling/search/gaps/gap_search.h"
#include "core/tiling/search/gaps/gathering.h"

namespace triptych::tiling {

/// Makes the layout of some whole regions as cheap as can be under a tariff, and proves it. Gathering brings
/// the cost down; patches and weights bring a bound up; and a complete search, which the weights guide, does
/// either. They take turns, with more effort each time round.
class Economiser {
public:
    /// What the economisers of one board share.
    struct Site {
        const Field& field;
        const Tariff& tariff;
        std::optional<Counts> stock;
        Layout& layout;
        Gatherer& gatherer;
        Random& random;
        Meter& meter;
    };

    /// No layout of `cells`, which are in reading order, costs less than `bound`.
    Economiser(const Site& site, std::vector<int> cells, int bound);

    const std::vector<int>& cells() const { return cells_; }
    int cost() const { return site_.tariff.of(site_.layout, cells_); }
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
    std::unique_ptr<Weights> weights_;
    std::unique_ptr<GapSearch> search_;
    bool isTooWide_ = false;
};

} // namespace triptych::tiling
