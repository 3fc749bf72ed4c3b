#pragma once

#include "core/tiling/packing.h"
#include "core/tiling/search/gaps/economiser.h"
#include "core/tiling/search/range.h"

namespace triptych::tiling {

/// One search for the cheapest layout of a board, region by region. It always has a layout to hand out.
class Packer {
public:
    enum class Aim { FewestGaps, FewestHolesOpened };

    /// The pins must fit, and be among the exact pieces if there are such.
    Packer(const Puzzle& puzzle, Aim aim, const Precedent& precedent, std::uint64_t seed,
           const Budget& budget);

    /// These throw Halt. fill() comes first, and is local search alone.
    void fill();
    /// Goes on until the layout is proved cheapest. It may be known that none costs less than `bound`.
    void prove(int bound, const std::function<void()>& onGain);
    /// Draws the gaps to the focus, and makes the mix even or the pieces familiar, at no cost in gaps.
    void finish();
    /// Looks for a tiling with the merit of these counts, which some tiling has, for a limited time.
    bool matchTiling(const Counts& counts);

    int cost() const { return tariff_.of(layout_, field_.openCells()); }
    int bound() const;
    /// How many pieces are not those of the precedent.
    int changes() const { return gatherer_.unfamiliarPieces(); }
    /// Checked, with the pins.
    std::vector<Piece> pieces() const;
    /// The cells that the layout pays for.
    Cells paidCells() const;

private:
    void evenOut(const Range& wanted, Work patience);

    const Puzzle& puzzle_;
    /// The puzzle with the board that the pieces lie on.
    Puzzle ground_;
    Cell focus_;
    Meter meter_;
    Random random_;
    Field field_;
    Tariff tariff_;
    std::optional<Counts> stock_;
    Layout layout_;
    Gatherer gatherer_;
    std::vector<Economiser> parts_;
    int knownBound_ = 0;
};

} // namespace triptych::tiling
