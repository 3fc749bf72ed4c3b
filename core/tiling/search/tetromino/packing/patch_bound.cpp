#include "core/tiling/search/tetromino/packing/patch_bound.h"

#include "core/tiling/search/tetromino/packing/gap_search.h"

#include <unordered_set>
#include <utility>

namespace triptych::tiling {
namespace {

/// The groups of linked cells within `radius` links of a centre, each in reading order.
std::vector<std::vector<int>> patchesAround(const Field& field, const std::vector<int>& centres, int radius) {
    std::unordered_set<int> untaken(centres.begin(), centres.end());
    std::vector<int> rim = centres;
    for (int distance = 0; distance < radius; ++distance) {
        for (const int cell : std::exchange(rim, {})) {
            field.forEachLinked(cell, [&](int next) {
                if (untaken.insert(next).second)
                    rim.push_back(next);
            });
        }
    }
    std::vector<std::vector<int>> patches;
    for (const int centre : centres) {
        std::vector<int> patch;
        const auto take = [&](int cell) {
            if (untaken.erase(cell) > 0)
                patch.push_back(cell);
        };
        take(centre);
        for (std::size_t next = 0; next < patch.size();)
            field.forEachLinked(patch[next++], take);
        std::ranges::sort(patch);
        if (!patch.empty())
            patches.push_back(std::move(patch));
    }
    return patches;
}

} // namespace

int patchBound(const Field& field, const CostModel& costs, const Layout& layout, std::span<const int> cells,
               int radius, Work effort, Meter& meter) {
    const auto patches = patchesAround(field, costs.paidAmong(cells, layout), radius);
    int bound = 0;
    for (const std::vector<int>& patch : patches) {
        auto sweep = Sweep::across(field, patch, meter, Sweep::Fit::Loose);
        if (!sweep)
            continue;
        GapSearch search(field, costs, std::move(*sweep), std::nullopt, meter);
        const Work limit = meter.spent() + effort / std::ssize(patches);
        const int paid = std::min(costs.of(layout, patch), static_cast<int>(patch.size()));
        int cost = 0;
        while (cost < paid && search.find(cost, limit - meter.spent(), layout) == Decision::Refuted)
            ++cost;
        bound += cost;
    }
    return bound;
}

} // namespace triptych::tiling
