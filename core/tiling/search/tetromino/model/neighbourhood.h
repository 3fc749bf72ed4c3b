#pragma once

#include "core/tiling/search/tetromino/model/layout.h"

#include <algorithm>
#include <cstdint>

namespace triptych::tiling {

/// Up to 64 bare cells of a layout that a local search lays anew, and the pieces that it took off them.
class Neighbourhood {
public:
    Neighbourhood(const Field& field, Layout& layout)
        : field_(field), layout_(layout), bits_(field.extent()) {}

    /// Their order gives each its bit, and may be changed until forEachFit().
    std::vector<int>& cells() { return cells_; }
    std::uint64_t allBits() const { return ~std::uint64_t{0} >> (64 - cells_.size()); }
    bool holds(int cell) const { return bits_[cell] != 0; }
    const std::vector<Placement>& lifted() const { return lifted_; }
    bool wasLifted(Placement placement) const {
        return std::ranges::find(lifted_, placement) != lifted_.end();
    }

    void clear() {
        for (const int cell : cells_)
            bits_[cell] = 0;
        cells_.clear();
        lifted_.clear();
    }
    void add(int bareCell) {
        bits_[bareCell] = 1;
        cells_.push_back(bareCell);
    }
    /// Takes a piece off the layout, and adds its cells.
    void lift(Placement piece) {
        layout_.lift(piece);
        lifted_.push_back(piece);
        for (const int cell : field_.cellsOf(piece))
            add(cell);
    }

    /// Calls `visit(placement, bits)` for each placement that lies wholly inside.
    void forEachFit(const auto& visit) {
        for (std::size_t index = 0; index < cells_.size(); ++index)
            bits_[cells_[index]] = std::uint64_t{1} << index;
        for (const int anchor : cells_) {
            field_.forEachWithNth(anchor, 0, [&](Placement placement) {
                const auto [a, b, c, d] = field_.cellsOf(placement);
                if (holds(b) && holds(c) && holds(d))
                    visit(placement, bits_[a] | bits_[b] | bits_[c] | bits_[d]);
            });
        }
    }

private:
    const Field& field_;
    Layout& layout_;
    std::vector<int> cells_;
    /// By cell of the field; 0 outside.
    std::vector<std::uint64_t> bits_;
    std::vector<Placement> lifted_;
};

} // namespace triptych::tiling
