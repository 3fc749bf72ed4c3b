#include "core/tree/skeleton.h"

#include <bit>

namespace triptych::tree {

/// Offshoots are younger than their parents, so going from the youngest to the oldest meets each branch after
/// all that it carries.
Skeleton::Skeleton(const History& history, int season)
    : season_(season), weights_(history.censuses[season].births) {
    const Branch* const branches = history.branches.data();
    const int births = history.censuses[season].births;
    std::vector<int> cells(births, 1);
    bool hasCuts = false;
    for (const Severance& cut : history.severed) {
        if (cut.season <= season) {
            cells[cut.branch] = 0;
            hasCuts = true;
        }
    }
    for (BranchId branch = 1; hasCuts && branch < births; ++branch)
        cells[branch] *= cells[branches[branch].parent];
    for (BranchId branch = births - 1; branch > 0; --branch)
        cells[branches[branch].parent] += cells[branch];

    // A float's exponent and first three digits are its logarithm in eighths, near enough.
    constexpr int ofOne = std::bit_cast<int>(1.0F) >> 20;
    Weight* const weights = weights_.data();
    const int* const counts = cells.data();
    for (BranchId branch = 0; branch < births; ++branch)
        weights[branch] = static_cast<Weight>(
            std::max(0, (std::bit_cast<int>(static_cast<float>(counts[branch])) >> 20) - ofOne + tip));
}

std::vector<BranchId> limbIn(const History& history, const Skeleton& skeleton, BranchId branch) {
    std::vector<BranchId> limb{branch};
    std::vector<std::uint8_t> isIn(skeleton.weights().size());
    isIn[branch] = 1;
    for (BranchId younger = branch + 1; younger < std::ssize(isIn); ++younger) {
        if (isIn[history.branches[younger].parent] != 0 && skeleton.weights()[younger] != 0) {
            isIn[younger] = 1;
            limb.push_back(younger);
        }
    }
    return limb;
}

} // namespace triptych::tree
