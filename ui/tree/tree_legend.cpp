#include "ui/tree/tree_legend.h"

#include "ui/widgets/words.h"

namespace triptych::ui {

std::vector<Legend::Item> legendOf(Colouring colouring, bool marksNew) {
    const QString scale = colouring == Colouring::Age     ? tr("young to old")
                          : colouring == Colouring::Light ? tr("shade to full sun")
                                                          : tr("no food to enough to grow");
    std::vector items{Legend::ramp(scale, [colouring](const Theme& theme, double level) {
        return TreeInks(colouring, theme).colours[qRound(level * (TreeInks::levels - 1))];
    })};
    if (colouring == Colouring::Age)
        items.push_back(Legend::swatch(tr("fruit"), [colouring](const Theme& theme) {
            return TreeInks(colouring, theme).colours[TreeInks::fruit];
        }));
    items.push_back(Legend::swatch(tr("trunk and limbs"), bandOf));
    if (marksNew)
        items.push_back(Legend::swatch(
            tr("new"), [colouring](const Theme& theme) { return TreeInks(colouring, theme).fresh; }));
    return items;
}

} // namespace triptych::ui
