#pragma once

#include "core/tiling/saved_boards.h"

namespace triptych::tiling {

/// In millimetres.
struct LaserSettings {
    double cell = 15;
    /// The width of what the beam burns away.
    double kerf = 0.15;
};

/// An SVG with the group `cut`, which has a tray, a base of the same size and the pieces, and the group
/// `engrave`, which has the labels on the base. Each outline runs half a kerf outside what is kept. A hole
/// with a label is open in the tray.
std::string writeLaserSvg(const SavedBoard& board, const Pieces& pieces, LaserSettings settings);

} // namespace triptych::tiling
