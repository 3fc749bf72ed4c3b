#include "core/tree/history.h"

#include "core/common/parallel.h"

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
    return branches.size() * sizeof(Branch) + plot.bytes();
}

unsigned threadsFor(const Census& census, const Budget& budget) {
    return census.births > 1 << 16 ? threadCount(budget) : 1;
}

} // namespace triptych::tree
