#include "core/tree/canopy.h"

#include <set>
#include <utility>

namespace triptych::tree {

void Canopy::add(BranchId branch, Cell place, Glyph glyph, BranchId parent) {
    Node& added = nodes_[branch];
    added.x = static_cast<std::int16_t>(place.x);
    added.y = static_cast<std::int16_t>(place.y);
    added.glyph = glyph;
    if (parent != noBranch)
        added.olderSibling = std::exchange(nodes_[parent].youngestOffshoot, branch);
    taken_[place + Cell{reach_, 0}] = true;

    // Growth happens near the top, so the search starts there.
    FoodColumn& stores = column(place.x);
    int slot = stores.size();
    while (slot > 0 && nodes_[stores.branchAt(slot - 1)].y > place.y)
        --slot;
    stores.insert(slot, branch);
    renumber(place.x, slot);
}

void Canopy::remove(std::span<const BranchId> limb, BranchId parent) {
    BranchId* link = &nodes_[parent].youngestOffshoot;
    while (*link != limb.front())
        link = &nodes_[*link].olderSibling;
    *link = nodes_[*link].olderSibling;

    std::set<int> touched;
    for (const BranchId branch : limb) {
        nodes_[branch].slot = -1;
        taken_[nodes_[branch].place() + Cell{reach_, 0}] = false;
        touched.insert(nodes_[branch].x);
    }
    for (const int x : touched) {
        std::erase_if(column(x).all(), [&](const Store& store) { return nodes_[store.branch].slot < 0; });
        renumber(x, 0);
    }
}

void Canopy::renumber(int x, int from) {
    const FoodColumn& stores = column(x);
    for (int slot = from; slot < stores.size(); ++slot)
        nodes_[stores.branchAt(slot)].slot = static_cast<std::int16_t>(slot);
}

std::vector<double> Canopy::food() {
    std::vector<double> food(nodes_.size());
    for (FoodColumn& stores : columns_)
        for (const Store& store : stores.all())
            food[store.branch] = store.food;
    return food;
}

std::size_t Canopy::bytes() const {
    return nodes_.capacity() * (sizeof(Node) + sizeof(Store)) + taken_.size().area() / 8;
}

} // namespace triptych::tree
