#pragma once

#include "core/tiling/search/tetromino/model/field.h"

namespace triptych::tiling {

/// The pieces that lie on a field during a search.
class Layout {
public:
    explicit Layout(const Field& field) : field_(&field), owners_(field.extent()) {}

    /// The piece over a cell, if any.
    Placement at(int cell) const { return owners_[cell]; }
    const Mix& counts() const { return counts_; }
    /// How many more black cells than white ones are covered.
    int colourSum() const { return colourSum_; }
    Pieces pieces() const;

    bool hasRoomFor(Placement placement) const {
        const auto cells = field_->cellsOf(placement);
        return !at(cells[0]) && !at(cells[1]) && !at(cells[2]) && !at(cells[3]);
    }
    /// Whether no placement has room over some bare cell beside this piece, which must lie.
    bool strandsNeighbour(Placement placement) const;
    void lay(Placement placement) { mark(placement, placement, 1); }
    void lift(Placement placement) { mark(placement, {}, -1); }
    void clear(std::span<const int> cells) {
        for (const int cell : cells)
            if (at(cell))
                lift(at(cell));
    }
    /// Lays the pieces in place of any that they overlap.
    void overlay(std::span<const Placement> placements) {
        for (const Placement placement : placements) {
            clear(field_->cellsOf(placement));
            lay(placement);
        }
    }

private:
    void mark(Placement placement, Placement owner, int change) {
        for (const int cell : field_->cellsOf(placement)) {
            owners_[cell] = owner;
            colourSum_ += change * field_->colourOf(cell);
        }
        counts_[field_->kindOf(placement)] += change;
    }

    const Field* field_;
    std::vector<Placement> owners_;
    Mix counts_;
    int colourSum_ = 0;
};

} // namespace triptych::tiling
