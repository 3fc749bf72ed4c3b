#include "ui/tiling/why/argument_parts.h"

#include "ui/tiling/board_layers.h"
#include "ui/tiling/why/argument_layers.h"

namespace triptych::ui {

BarList::Bar figureBar(const QString& label, int value, int longest, QList<QColor> colours) {
    return {label, value / std::max(1.0, static_cast<double>(longest)), QString("%L1").arg(value),
            std::move(colours)};
}

Layers regionLayers(Layer pins, Size size, const std::vector<tiling::SealedRegion>& regions,
                    const std::function<bool(const tiling::SealedRegion&)>& isAtFault) {
    std::vector<Cell> sound;
    std::vector<Cell> faulty;
    std::vector<Tag> tags;
    for (const tiling::SealedRegion& region : regions) {
        std::ranges::copy(region.cells, std::back_inserter(isAtFault(region) ? faulty : sound));
        if (tags.size() < mostTags)
            tags.push_back({middleOf(region.cells), QString::number(region.cells.size()),
                            isAtFault(region) ? &Theme::danger : &Theme::success});
    }
    return {std::move(pins), blameLayer(size, sound, &Theme::success), blameLayer(size, faulty),
            tagsLayer(tags)};
}

std::pair<int, int> chequersOf(const std::vector<tiling::SealedRegion>& regions) {
    int dark = 0;
    int light = 0;
    for (const tiling::SealedRegion& region : regions) {
        dark += region.black;
        light += region.white;
    }
    return {dark, light};
}

std::vector<BarList::Bar> chequerBars(int dark, int light) {
    const int longest = std::max(dark, light);
    return {
        figureBar(QCoreApplication::translate("Arguments", "Dark cells"), dark, longest, {QColor(0x4B4580)}),
        figureBar(QCoreApplication::translate("Arguments", "Light cells"), light, longest,
                  {QColor(0xC9C4E8)})};
}

Legend::Item darkChequerLegend() {
    return Legend::swatch(QCoreApplication::translate("Arguments", "dark cells"),
                          [](const Theme& theme) { return chequerColour(theme, true); });
}

} // namespace triptych::ui
