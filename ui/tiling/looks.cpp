#include "ui/tiling/looks.h"

#include "ui/widgets/theme.h"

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
                         flat, kind.most > 1});
    }
    looks.push_back({{}, QColor(0xD5D2E0), {Cell{}}});
    kinds_ = std::make_shared<const std::vector<Look>>(std::move(looks));
}

QColor Looks::colourOf(const tiling::Piece& piece) const {
    const QColor& colour = of(piece.kind).colour;
    if (!shadesCopies_ || !of(piece.kind).hasCopies)
        return colour;
    // The shifts to the nearest cells all differ modulo 7.
    const int shade = std::abs(piece.cells.front().x * 2 + piece.cells.front().y * 3) % 7 - 3;
    return QColor::fromHsl((colour.hslHue() + 360 + 7 * shade) % 360, colour.hslSaturation(),
                           qBound(40, colour.lightness() + 13 * shade, 235));
}

Looks Looks::onPaper() const {
    std::vector<Look> pale = *kinds_;
    for (Look& look : pale)
        look.colour = mix(look.colour, Qt::white, 0.78);
    Looks looks = *this;
    looks.kinds_ = std::make_shared<const std::vector<Look>>(std::move(pale));
    looks.shadesCopies_ = false;
    looks.isOnPaper_ = true;
    return looks;
}

} // namespace triptych::ui
