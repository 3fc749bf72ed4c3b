#pragma once

#include "core/tree/food_column.h"
#include "core/tree/history.h"

#include <span>
#include <vector>

namespace triptych::tree {

/// The cells that stand now, laid out for growth. Light is most of the work and runs down the columns, so
/// food is kept by column; a branch finds its own through its slot there.
class Canopy {
public:
    using Store = FoodColumn::Store;

    struct Node {
        std::int16_t x = 0;
        std::int16_t y = 0;
        /// Its index in its column, or -1 once it is cut.
        std::int16_t slot = -1;
        Glyph glyph = Glyph::Upright;
        BranchId youngestOffshoot = noBranch;
        BranchId olderSibling = noBranch;

        Cell place() const { return {x, y}; }
    };

    Canopy(int reach, const Sunlight& sunlight)
        : reach_(reach), columns_(2 * reach + 1, FoodColumn(sunlight)), taken_({2 * reach + 1, reach + 1}) {}

    const Node& node(BranchId branch) const { return nodes_[branch]; }
    FoodColumn& column(int x) { return columns_[x + reach_]; }
    Store& store(BranchId branch) { return column(nodes_[branch].x)[nodes_[branch].slot]; }
    bool isTaken(Cell place) const { return taken_[place + Cell{reach_, 0}]; }

    Offshoots offshootsOf(BranchId parent) const {
        Offshoots offshoots;
        for (BranchId next = nodes_[parent].youngestOffshoot; next != noBranch;
             next = nodes_[next].olderSibling)
            offshoots.ids[offshoots.count++] = next;
        return offshoots;
    }

    /// Makes room for branches numbered below `births`, which may then be added in any order.
    void reserve(int births) { nodes_.resize(births); }
    void add(BranchId branch, Cell place, Glyph glyph, BranchId parent);
    /// `limb` begins with an offshoot of `parent`, and holds all that grew from that.
    void remove(std::span<const BranchId> limb, BranchId parent);

    /// By BranchId; 0 for those that were cut.
    std::vector<double> food();
    std::size_t bytes() const;

private:
    void renumber(int x, int from);

    int reach_;
    std::vector<FoodColumn> columns_;
    std::vector<Node> nodes_;
    Grid<bool> taken_;
};

} // namespace triptych::tree
