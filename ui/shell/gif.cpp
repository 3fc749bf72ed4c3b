#include "ui/shell/gif.h"

#include "ui/shell/gif_palette.h"
#include "ui/shell/pictures.h"

#include <QPainter>

#include <cgif.h>

#include <cmath>
#include <memory>
#include <stdexcept>

namespace triptych::ui {
namespace {

constexpr int gifLongSide = 720;
constexpr int captionHeight = 26;
constexpr int maxGifFrames = 600;
constexpr double gifFramesPerSecond = 20;

/// Which times of a film become frames, and how each looks.
class Reel {
public:
    Reel(const Film& film, const Theme& theme) : film_(film) {
        // A gliding scene gets frames between steps; a long or fast film skips steps.
        const double perStep = gifFramesPerSecond / film.stepsPerSecond;
        const double wanted = perStep < 1 ? perStep : film.scene->glides() ? std::floor(perStep) : 1;
        const double affordable = static_cast<double>(maxGifFrames) / std::max(film.steps, 1);
        intervals_ = static_cast<int>(
            std::ceil(film.steps * std::min(wanted, affordable < 1 ? affordable : std::floor(affordable))));

        QRect bounds;
        for (int step = 0; step <= film.steps; ++step)
            bounds |= film.scene->bounds(step);
        view_ = frameAround(*film.scene, bounds, theme, gifLongSide);
        view_.area.adjust(0, 0, 0, captionHeight);
    }

    int lastFrame() const { return intervals_; }
    QSize size() const { return view_.area.size().toSize(); }

    QImage picture(int frame) const {
        const double exact = static_cast<double>(film_.steps) * frame / std::max(intervals_, 1);
        const double time = film_.scene->glides() ? exact : std::round(exact);
        QImage image = renderImage(*film_.scene, view_, time);
        QPainter painter(&image);
        QFont font;
        font.setPixelSize(15);
        painter.setFont(font);
        painter.setPen(view_.theme.text);
        painter.drawText(QRect(0, image.height() - captionHeight - 8, image.width(), captionHeight),
                         Qt::AlignCenter, film_.scene->caption(static_cast<int>(time)));
        return image;
    }

    /// In hundredths of a second. Both ends are held, so that the loop can be followed.
    std::uint16_t delay(int frame) const {
        if (frame == 0 || frame == intervals_)
            return frame == intervals_ ? 200 : 70;
        return static_cast<std::uint16_t>(
            qBound(3, qRound(100 * film_.steps / film_.stepsPerSecond / intervals_), 1000));
    }

private:
    Film film_;
    int intervals_;
    Viewport view_;
};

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

std::string renderGif(const Film& film, const Theme& theme, const Budget& budget,
                      const std::function<void(double)>& progress) {
    const Reel reel(film, theme);
    std::vector<QImage> samples;
    for (int quarter = 0; quarter <= 4 && !budget.expired(); ++quarter)
        samples.push_back(reel.picture(reel.lastFrame() * quarter / 4));
    if (budget.expired())
        return {};
    const GifPalette palette(samples);
    std::vector<std::uint8_t> channels = palette.channels();

    std::string bytes;
    CGIF_Config config{};
    config.width = static_cast<std::uint16_t>(reel.size().width());
    config.height = static_cast<std::uint16_t>(reel.size().height());
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(channels.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.pWriteFn = appendBytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, decltype(&cgif_close)> encoder(cgif_newgif(&config), cgif_close);
    requireEncoder(encoder != nullptr);

    for (int frame = 0; frame <= reel.lastFrame() && !budget.expired(); ++frame) {
        std::vector<std::uint8_t> indices = palette.indicesOf(reel.picture(frame));
        CGIF_FrameConfig frameConfig{};
        frameConfig.pImageData = indices.data();
        frameConfig.delay = reel.delay(frame);
        frameConfig.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        requireEncoder(cgif_addframe(encoder.get(), &frameConfig) == CGIF_OK);
        progress((frame + 1.0) / (reel.lastFrame() + 1));
    }
    requireEncoder(cgif_close(encoder.release()) == CGIF_OK || budget.expired());
    return bytes;
}

} // namespace triptych::ui
