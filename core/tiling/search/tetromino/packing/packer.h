#pragma once

#include "core/tiling/search/tetromino/model/range.h"
#include "core/tiling/search/tetromino/packing/region_packer.h"
#include "core/tiling/solve.h"

namespace triptych::tiling {

/// One search for the cheapest layout of a board, region by region. It always has a layout to hand out.
class Packer {
public:
    /// It leaves the fewest gaps or, given the board's holes, none, and then covers the fewest of those.
    Packer(const Problem& problem, const Precedent& precedent, std::uint64_t seed, Meter& meter,
           const std::optional<Cells>& holes = {});

    /// These throw Halt. fill() comes first, and is local search alone.
    void fill();
    /// Goes on until the layout is proved cheapest. It may be known that none costs less than `bound`.
    void prove(int bound, const std::function<void()>& onGain);
    /// Draws the gaps to the focus, and makes the mix even or the pieces familiar, at no cost in gaps.
    void finish();
    /// Looks for a tiling with the merit of this unpinned mix, which some tiling has, for a limited time.
    bool matchTiling(const Mix& best);

    int cost() const { return costs_.of(layout_, field_.openCells()); }
    int bound() const;
    /// How many pieces are not those of the precedent.
    int changes() const { return gatherer_.unfamiliarPieces(); }
    Pieces pieces() const { return layout_.pieces(); }
    /// The cells that the layout pays for.
    Cells paidCells() const;

private:
    void evenOut(const Range& wanted, Work patience);

    const Problem& problem_;
    Cell focus_;
    Meter& meter_;
    Random random_;
    Field field_;
    CostModel costs_;
    std::optional<Mix> stock_;
    Layout layout_;
    Gatherer gatherer_;
    std::vector<RegionPacker> parts_;
    int knownBound_ = 0;
};

} // namespace triptych::tiling
