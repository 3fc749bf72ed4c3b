#pragma once

#include "core/common/meter.h"
#include "core/common/random.h"
#include "core/tiling/search/tetromino/model/neighbourhood.h"

#include <functional>

namespace triptych::tiling {

/// A step of large neighbourhood search (Shaw 1998) for layouts that may have gaps: lifts a window and packs
/// it again, by branch and bound, at no higher price.
class PackingLns {
public:
    /// None may be negative.
    struct Prices {
        std::function<int(int cell)> ofLeaving;
        std::function<int(Placement)> ofLaying;
        /// Optional.
        std::function<int(const Mix&)> ofMix;
    };

    static constexpr int largestWindow = 60;

    /// It lays no more of a kind than `stock` has.
    PackingLns(const Field& field, Layout& layout, const Mix& stock, Random& random, Meter& meter)
        : field_(field), layout_(layout), stock_(stock), random_(random), meter_(meter),
          window_(field, layout) {}

    /// Works on about `size` cells round `start`, and returns them.
    std::span<const int> repack(int start, int size, const Prices& prices);

private:
    struct Fit {
        std::uint64_t bits;
        /// None leaves the cell uncovered.
        Placement placement;
        int price;
    };

    void liftWindow(int start, int size);
    void listFits();
    void search(std::uint64_t undecided, int price, bool differs);

    const Field& field_;
    Layout& layout_;
    Mix stock_;
    Random& random_;
    Meter& meter_;
    const Prices* prices_ = nullptr;

    /// The cell that is dearest to leave comes first.
    Neighbourhood window_;
    /// By their lowest bit.
    std::array<std::vector<Fit>, 64> fits_;

    std::vector<Placement> path_;
    std::vector<Placement> best_;
    Mix counts_;
    int cheapestGap_ = 0;
    int tolerated_ = 0;
    int nodesLeft_ = 0;
};

} // namespace triptych::tiling
