#include "ui/tree/colouring.h"

#include "ui/widgets/words.h"

namespace triptych::ui {
namespace {

/// Lowest, middle and highest. Each ramp changes in lightness as well as in hue.
std::array<QColor, 3> rampOf(Colouring colouring, bool isDark) {
    using Ramp = std::array<QColor, 3>;
    switch (colouring) {
    case Colouring::Age:
        return isDark ? Ramp{0xB5F26A, 0x3DAE72, 0xA9784A} : Ramp{0x4CAE1C, 0x1E7248, 0x5A3418};
    case Colouring::Light:
        return isDark ? Ramp{0x626C94, 0xD9803C, 0xFFEB70} : Ramp{0x97A1C4, 0xDB9414, 0x9C3A00};
    case Colouring::Food: break;
    }
    return isDark ? Ramp{0x62627F, 0x3F9BE0, 0xA8FFF0} : Ramp{0xA4A4BC, 0x2A8FD4, 0x1A1F8C};
}

} // namespace

TreeInks::TreeInks(Colouring colouring, const Theme& theme)
    : fresh(theme.isDark ? QColor(0x574B1C) : QColor(0xFFE88F)) {
    const auto [low, middle, high] = rampOf(colouring, theme.isDark);
    for (int level = 0; level < levels; ++level) {
        // Most cells of a tree are young, so age reaches the colour of bark early.
        const double share = static_cast<double>(level) / (levels - 1);
        const double along = 2 * (colouring == Colouring::Age ? share * (2 - share) : share);
        colours[level] = along < 1 ? mix(low, middle, along) : mix(middle, high, along - 1);
    }
    colours[fruit] = theme.isDark ? QColor(0xFF5C62) : QColor(0xDC2635);
    colours[ground] = theme.mutedText;
}

TreeInks TreeInks::paled(const QColor& background) const {
    TreeInks pale = *this;
    for (QColor& colour : pale.colours)
        colour = mix(colour, background, 0.08);
    pale.colours[fruit] = mix(colours[fruit], background, 0.42);
    return pale;
}

QColor barkOf(const Theme& theme) {
    return theme.isDark ? 0xC8975F : 0x63391A;
}

QColor bandOf(const Theme& theme) {
    return theme.isDark ? 0x664526 : 0xD9A86C;
}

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
