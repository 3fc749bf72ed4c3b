#include "core/tiling/search/hitting_set.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

struct HittingSearch {
    const std::vector<std::vector<int>>& groups;
    Meter& meter;
    std::vector<bool> taken;
    /// An earlier branch has tried them.
    std::vector<bool> barred;

    bool completeWith(int more) {
        meter.spend(20 * std::ssize(groups) + 20);
        const std::vector<int>* first = nullptr;
        std::vector<bool> claimed(taken.size());
        int needed = 0;
        for (const std::vector<int>& group : groups) {
            if (std::ranges::any_of(group, [&](int element) { return taken[element] || claimed[element]; }))
                continue;
            first = first ? first : &group;
            ++needed;
            for (const int element : group)
                claimed[element] = !barred[element];
        }
        if (!first || needed > more)
            return !first;
        const std::vector<bool> barredBefore = barred;
        for (const int element : *first) {
            if (barred[element])
                continue;
            taken[element] = true;
            if (completeWith(more - 1))
                return true;
            taken[element] = false;
            barred[element] = true;
        }
        barred = barredBefore;
        return false;
    }
};

} // namespace

std::optional<std::vector<bool>> smallestHittingSet(std::vector<std::vector<int>> groups, int elements,
                                                    int most, Meter& meter) {
    std::ranges::sort(groups, {}, [](const std::vector<int>& group) {
        return std::tuple<std::size_t, const std::vector<int>&>(group.size(), group);
    });
    HittingSearch search{groups, meter, std::vector<bool>(elements), std::vector<bool>(elements)};
    for (int size = 0; size <= most; ++size)
        if (search.completeWith(size))
            return search.taken;
    return std::nullopt;
}

} // namespace triptych::tiling
