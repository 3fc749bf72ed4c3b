#pragma once

#include "core/common/meter.h"
#include "core/common/random.h"
#include "core/tiling/search/tetromino/model/neighbourhood.h"
#include "core/tiling/search/tetromino/model/range.h"

namespace triptych::tiling {

/// Large neighbourhood search (Shaw 1998) on a full layout: lifts a window of neighbouring pieces and tiles
/// it another way, with counts no farther from a wanted range. It finds tilings fast wherever they are
/// plentiful, and proves nothing.
class MixLns {
public:
    MixLns(const Field& field, Layout& layout, Random& random, Meter& meter)
        : field_(field), layout_(layout), random_(random), meter_(meter), window_(field, layout) {}

    /// Opens windows at `cells` until the counts lie in `wanted`, or `patience` has passed without a gain.
    bool steer(const Range& wanted, std::span<const int> cells, Work patience);

private:
    static constexpr int maxWindow = 16;

    struct Fit {
        std::uint64_t bits;
        Placement placement;
        Tetromino kind;
    };

    void liftWindow(int start, int pieces);
    void listFits();
    void retileWindow(int tolerated);
    void search(std::uint64_t uncovered, bool differs);

    const Field& field_;
    Layout& layout_;
    Random& random_;
    Meter& meter_;
    Range wanted_;

    /// Its cells are in reading order.
    Neighbourhood window_;
    /// By their lowest bit.
    std::array<std::vector<Fit>, 4 * maxWindow> fits_;

    std::vector<Placement> path_;
    std::vector<Placement> best_;
    Mix counts_;
    /// By how much the counts exceed the range, and fall short of it.
    int excess_ = 0;
    int shortfall_ = 0;
    int tolerated_ = 0;
    int nodesLeft_ = 0;
};

} // namespace triptych::tiling
