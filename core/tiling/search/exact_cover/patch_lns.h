#pragma once

#include "core/common/random.h"
#include "core/tiling/search/problem.h"

namespace triptych::tiling {

/// Large neighbourhood search (Shaw 1998): a packing gets better by lifting the pieces round a gap and laying
/// that patch anew by exact cover. It proves nothing, but its steps cost the same on any board, and they
/// leave the rest as it lies.
///
/// The bare cells always have room for the copies that are still owed, so a packing without gaps is a tiling.
class PatchLns {
public:
    /// Starts from those of `familiar` that fit. The least counts must not exceed the board's area.
    PatchLns(const Problem& problem, const Pieces& familiar, Random& random, Meter& meter);

    /// Works until no more than `target` cells are bare, or for about so long.
    void improve(int target, Work work);

    int gaps() const { return static_cast<int>(gaps_.size()); }
    Pieces pieces() const;

private:
    static constexpr int bare = -1;

    bool canLay(int kind, const Cells& cells, Cell offset) const;
    void lay(Piece piece);
    void lift(int slot);
    void fillGreedily();
    Cell gapNear(Cell gap);
    Cells patchBetween(Cell from, Cell to, int area, std::vector<int>& slots);
    void relayPatch();

    const Problem& problem_;
    Random& random_;
    Meter& meter_;
    /// The counts less what lies, so that a least count may be negative.
    std::vector<Stock> stock_;
    long long owed_;
    /// A piece's slot is the index of its first cell.
    Pieces slots_;
    Grid<int> slotAt_;
    Cells gaps_;
    Grid<int> placeInGaps_;
    int typicalSize_ = 1;
    bool isFilled_ = false;
    int failures_ = 0;
};

} // namespace triptych::tiling
