#include "ui/tiling/looks.h"

#include <algorithm>

namespace triptych::ui {
namespace {

/// The first seven are the tetrominoes'. After the palette, hues go round by the golden angle.
QColor defaultColourOf(int kind) {
    constexpr std::array<QRgb, 12> palette{0x4FD2E8, 0xF7D446, 0xF9A03F, 0x6492F7, 0xBC83F0, 0xF56C72,
                                           0x6ACF6B, 0xF59BD0, 0x3FB9A2, 0xC4DE5C, 0xD1A683, 0xB3BDE8};
    return kind < std::ssize(palette)
               ? QColor(palette[kind])
               : QColor::fromHsl(kind * 137 % 360, 120 + kind % 3 * 45, 150 + kind % 4 * 15);
}

} // namespace

Looks::Looks() {
    static const Looks seven(tiling::sets::asSetPuzzle({}).set);
    kinds_ = seven.kinds_;
}

Looks::Looks(const tiling::sets::PieceSet& set) {
    std::vector<Look> kinds;
    for (const tiling::sets::PieceKind& kind : set.kinds) {
        tiling::sets::Shape flat = kind.shape;
        if (!flat.empty() && tiling::sets::extentOf(flat).height > tiling::sets::extentOf(flat).width)
            flat = tiling::sets::normalised(tiling::Tile{0, flat}.turnedAbout({}).cells);
        kinds.push_back({QString::fromStdString(kind.name),
                         kind.colour ? QColor(*kind.colour) : defaultColourOf(static_cast<int>(kinds.size())),
                         flat});
    }
    kinds_ = std::make_shared<const std::vector<Look>>(std::move(kinds));
}

} // namespace triptych::ui
