#pragma once

#include "ui/widgets/legend.h"
#include "ui/widgets/theme.h"

#include <array>

namespace triptych::ui {

enum class Colouring { Age, Light, Food };

/// The colours of a tree: a ramp from little to much of what is measured, then two of their own.
struct TreeInks {
    static constexpr int levels = 16;
    static constexpr int fruit = levels;
    static constexpr int ground = levels + 1;
    /// Under this many cells or more, a cell has the lowest level of light.
    static constexpr int deepShade = 8;

    TreeInks(Colouring colouring, const Theme& theme);

    /// For twigs, which stand back.
    TreeInks paled(const QColor& background) const;

    std::array<QColor, levels + 2> colours;
    /// Behind what is new this season.
    QColor fresh;
};

QColor barkOf(const Theme& theme);
/// Bark that letters can be read on.
QColor bandOf(const Theme& theme);

/// What the tree's colours mean.
std::vector<Legend::Item> legendOf(Colouring colouring, bool marksNew);

} // namespace triptych::ui
