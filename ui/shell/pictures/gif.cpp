#include "ui/shell/pictures/gif.h"

#include "ui/frame/map_in_order.h"
#include "ui/shell/pictures/encoders.h"
#include "ui/shell/pictures/gif_palette.h"

#include <QPainter>

#include <cgif.h>

#include <memory>
#include <stdexcept>

namespace triptych::ui {
namespace {

/// In hundredths of a second. Both ends are held, so that the loop can be followed.
std::uint16_t delayOf(const Artwork& artwork, int frame) {
    const int usual = qBound(3, qRound(100 * artwork.secondsPerPage), 1000);
    return static_cast<std::uint16_t>(std::max(usual, frame + 1 == artwork.pages ? 200
                                                      : frame == 0               ? 70
                                                                                 : 0));
}

QImage flattened(const QImage& picture) {
    if (!picture.hasAlphaChannel())
        return picture;
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(0, 0, picture);
    return flat;
}

/// A GIF has no half-clear pixels. Entry 0 is the clear one, and the colours move up by one.
void clearFaintPixels(std::vector<std::uint8_t>& indices, const QImage& picture) {
    const auto* pixel = reinterpret_cast<const QRgb*>(picture.constBits());
    for (std::uint8_t& index : indices)
        index = qAlpha(*pixel++) < 64 ? 0 : index + 1;
}

int appendBytes(void* destination, const std::uint8_t* bytes, std::size_t count) noexcept {
    try {
        static_cast<std::string*>(destination)->append(reinterpret_cast<const char*>(bytes), count);
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

void requireEncoder(bool succeeded) {
    if (!succeeded)
        throw std::runtime_error("The GIF could not be encoded.");
}

} // namespace

std::string encodeGif(const Artwork& artwork, const KeepGoing& keepGoing) {
    std::vector<QImage> samples;
    for (int quarter = 0; quarter <= 4 && keepGoing(0); ++quarter)
        samples.push_back(flattened(imageOf(artwork, (artwork.pages - 1) * quarter / 4)));
    if (!keepGoing(0))
        return {};
    const GifPalette palette(samples);
    const bool isClear = artwork.ground.alpha() == 0;
    std::vector<std::uint8_t> channels(isClear ? 3 : 0);
    channels.insert(channels.end(), palette.channels().begin(), palette.channels().end());

    std::string bytes;
    CGIF_Config config{};
    config.width = static_cast<std::uint16_t>(artwork.size.width());
    config.height = static_cast<std::uint16_t>(artwork.size.height());
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(channels.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | (isClear ? CGIF_ATTR_HAS_TRANSPARENCY : 0);
    config.pWriteFn = appendBytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> encoder(cgif_newgif(&config), cgif_close);
    requireEncoder(encoder != nullptr);

    const auto paintFrame = [&](int frame) {
        const QImage picture = imageOf(artwork, frame);
        std::vector<std::uint8_t> indices = palette.indicesOf(flattened(picture));
        if (isClear)
            clearFaintPixels(indices, picture);
        return indices;
    };
    mapInOrder(artwork.pages, paintFrame, [&](int frame, std::vector<std::uint8_t> indices) {
        CGIF_FrameConfig frameConfig{};
        frameConfig.genFlags = isClear ? 0 : CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frameConfig.pImageData = indices.data();
        frameConfig.delay = delayOf(artwork, frame);
        requireEncoder(cgif_addframe(encoder.get(), &frameConfig) == CGIF_OK);
        return keepGoing((frame + 1.0) / artwork.pages);
    });
    if (!keepGoing(1))
        return {};
    requireEncoder(cgif_close(encoder.release()) == CGIF_OK);
    return bytes;
}

} // namespace triptych::ui
