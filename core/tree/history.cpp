#include "core/tree/history.h"

namespace triptych::tree {

Offshoots History::offshootsOf(BranchId parent, int season) const {
    const Cell place = branches[parent].place();
    Offshoots offshoots;
    for (const Cell offset : neighbours) {
        const Life* life = plot.at(place + offset, season);
        if (life && branches[life->id].parent == parent)
            offshoots.ids[offshoots.count++] = life->id;
    }
    return offshoots;
}

std::vector<BranchId> History::limbOf(BranchId branch, int season) const {
    std::vector<BranchId> limb{branch};
    for (std::size_t next = 0; next < limb.size(); ++next)
        for (const BranchId offshoot : offshootsOf(limb[next], season))
            limb.push_back(offshoot);
    return limb;
}

std::size_t History::bytes() const {
    std::size_t total = branches.size() * sizeof(Branch);
    for (int x = -plot.reach(); x <= plot.reach(); ++x)
        total += plot.column(x).bytes();
    for (const Checkpoint& checkpoint : checkpoints)
        total += checkpoint.food.size() * (sizeof(BranchId) + sizeof(double));
    return total;
}

} // namespace triptych::tree
