#include "core/tiling/search/tetromino/provers/probing.h"

#include "core/tiling/search/tetromino/tilers/patch_cover.h"

namespace triptych::tiling {
namespace {

constexpr Work usualWorkPerPatchCell = 200;

} // namespace

bool probe(Field& field, std::span<const int> cells, std::size_t patchSize, Meter& meter) {
    const Work effort = 4 * usualWorkPerPatchCell * static_cast<Work>(patchSize);
    PatchCover search(field, meter);
    Flood flood(field);
    Layout layout(field);
    bool hasRemoved = false;
    for (const int anchor : cells) {
        field.forEachWithNth(anchor, 0, [&](Placement placement) {
            layout.lay(placement);
            std::vector<int> patch = flood.around(field.cellsOf(placement)[2], patchSize);
            std::erase_if(patch, [&](int cell) { return bool{layout.at(cell)}; });
            if (search.cover(layout, patch, effort) == Decision::Refuted) {
                field.remove(placement);
                hasRemoved = true;
            }
            layout.clear(patch);
            layout.lift(placement);
        });
    }
    return hasRemoved;
}

Work probingCost(const Field& field, std::span<const int> cells, std::size_t patchSize) {
    return field.placementsOn(cells) * usualWorkPerPatchCell * static_cast<Work>(patchSize);
}

} // namespace triptych::tiling
