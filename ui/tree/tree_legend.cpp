#include "ui/tree/tree_legend.h"

namespace triptych::ui {

std::vector<Legend::Item> legendOf(Colouring colouring, bool marksNew) {
    const QString scale = colouring == Colouring::Age     ? Legend::tr("young to old")
                          : colouring == Colouring::Light ? Legend::tr("shade to full sun")
                                                          : Legend::tr("no food to enough to grow");
    std::vector items{Legend::ramp(scale, [colouring](const Theme& theme, double level) {
        return TreeInks(colouring, theme).colours[qRound(level * (TreeInks::levels - 1))];
    })};
    if (colouring == Colouring::Age)
        items.push_back(Legend::swatch(Legend::tr("fruit"), [colouring](const Theme& theme) {
            return TreeInks(colouring, theme).colours[TreeInks::fruit];
        }));
    items.push_back(Legend::swatch(Legend::tr("trunk and limbs"), bandOf));
    if (marksNew)
        items.push_back(Legend::swatch(
            Legend::tr("new"), [colouring](const Theme& theme) { return TreeInks(colouring, theme).fresh; }));
    return items;
}

} // namespace triptych::ui
