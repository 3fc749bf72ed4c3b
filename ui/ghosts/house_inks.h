#pragma once

#include "ui/ghosts/playback.h"
#include "ui/widgets/theme.h"

#include <array>

namespace triptych::ui {

/// The colours of a house in a theme.
struct HouseInks {
    /// Ghosts take them in turn; their names tell apart those that share one.
    static constexpr int ghostColours = 12;

    explicit HouseInks(const Theme& theme);

    /// Of its body, which is the same in both themes.
    static QColor fillOf(int ghost);
    /// Of lines and letters on the floor.
    QColor lineOf(int ghost) const;

    bool isDark;
    QColor floor;
    QColor tileEdge;
    QColor wall;
    QColor wallFace;
    QColor markedFloor;
    QColor markedWall;
    /// By Playback::heat; the first is the floor's.
    std::array<QColor, Playback::hottest + 1> heat;
};

} // namespace triptych::ui
