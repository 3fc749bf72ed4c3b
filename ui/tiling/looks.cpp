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

Looks::Looks(const std::vector<tiling::PieceKind>& kinds) {
    std::vector<Look> looks;
    for (const tiling::PieceKind& kind : kinds) {
        tiling::Cells flat = kind.shape;
        if (!flat.empty() && kind.motion != tiling::Motion::Fixed &&
            tiling::extentOf(flat).height > tiling::extentOf(flat).width)
            flat = tiling::normalised(tiling::Piece{0, flat}.turnedAbout({}).cells);
        looks.push_back({QString::fromStdString(kind.name),
                         kind.colour ? QColor(*kind.colour) : defaultColourOf(static_cast<int>(looks.size())),
                         flat});
    }
    looks.push_back({{}, QColor(0xD5D2E0), {Cell{}}});
    kinds_ = std::make_shared<const std::vector<Look>>(std::move(looks));
}

} // namespace triptych::ui
