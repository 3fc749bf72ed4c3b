#pragma once

#include "core/tiling/search/tetromino/model/layout.h"

#include <algorithm>

namespace triptych::tiling {

/// What a layout pays for each cell. A packing pays 1 for a cell that it leaves uncovered. A layout that
/// clears holes is laid on the board without them, pays 1 for each hole that it covers, and may leave no
/// other cell. Either way all layouts of a region cost the same modulo 4.
class CostModel {
public:
    /// More than any layout may cost.
    static constexpr int forbidden = 1 << 20;

    static CostModel ofPacking(const Field& field) { return {field, 1}; }
    static CostModel ofClearing(const Field& field, const Cells& holes) {
        CostModel costs(field, forbidden);
        for (const Cell hole : holes)
            costs.isHole_[field.numberOf(hole)] = 1;
        return costs;
    }

    bool isHole(int cell) const { return isHole_[cell] != 0; }
    int ofLeaving(int cell) const { return isHole(cell) ? 0 : ofGap_; }
    int ofCovering(int cell) const { return isHole_[cell]; }
    int ofLaying(Placement placement) const {
        int cost = 0;
        for (const int cell : field_->cellsOf(placement))
            cost += ofCovering(cell);
        return cost;
    }
    int of(const Layout& layout, int cell) const {
        return layout.at(cell) ? ofCovering(cell) : ofLeaving(cell);
    }
    /// At most `forbidden`.
    int of(const Layout& layout, std::span<const int> cells) const {
        int cost = 0;
        for (const int cell : cells)
            cost = std::min(forbidden, cost + of(layout, cell));
        return cost;
    }
    std::vector<int> paidAmong(std::span<const int> cells, const Layout& layout) const {
        std::vector<int> paid;
        std::ranges::copy_if(cells, std::back_inserter(paid), [&](int cell) { return of(layout, cell) > 0; });
        return paid;
    }
    /// The least cost from `bound` on that whole regions can have.
    int roundedUp(int bound, std::span<const int> cells) const {
        const auto free =
            static_cast<int>(std::ranges::count_if(cells, [&](int cell) { return !isHole(cell); }));
        return bound + (((ofGap_ == forbidden ? -free : free) - bound) & 3);
    }

    /// Makes a hole a cell like the others.
    void open(int hole) { isHole_[hole] = 0; }

private:
    CostModel(const Field& field, int ofGap) : field_(&field), ofGap_(ofGap), isHole_(field.extent()) {}

    const Field* field_;
    int ofGap_;
    std::vector<std::uint8_t> isHole_;
};

} // namespace triptych::tiling
