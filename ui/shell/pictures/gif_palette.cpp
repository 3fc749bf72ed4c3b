#include "ui/shell/pictures/gif_palette.h"

#include <algorithm>
#include <span>

namespace triptych::ui {
namespace {

constexpr int binCount = 1 << 15;

int binOf(QRgb colour) {
    return qRed(colour) >> 3 << 10 | qGreen(colour) >> 3 << 5 | qBlue(colour) >> 3;
}

std::span<const QRgb> pixelsOf(const QImage& picture) {
    return {reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / sizeof(QRgb)};
}

struct Bin {
    QRgb colour = 0;
    /// The lead of `colour` in a majority vote among the bin's pixels.
    std::int64_t lead = 0;
    std::int64_t pixels = 0;
    /// To the nearest entry so far, squared.
    int distance = 1 << 20;
};

std::vector<Bin> histogramOf(const std::vector<QImage>& samples) {
    std::vector<Bin> bins(binCount);
    for (int bin = 0; bin < binCount; ++bin)
        bins[bin].colour = qRgb((bin >> 10) * 8 + 4, (bin >> 5 & 31) * 8 + 4, (bin & 31) * 8 + 4);
    for (const QImage& sample : samples) {
        for (const QRgb pixel : pixelsOf(sample)) {
            Bin& bin = bins[binOf(pixel)];
            if (bin.lead == 0)
                bin.colour = pixel;
            bin.lead += bin.colour == pixel ? 1 : -1;
            ++bin.pixels;
        }
    }
    return bins;
}

int squaredDistance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return red * red + green * green + blue * blue;
}

} // namespace

GifPalette::GifPalette(const std::vector<QImage>& samples) : indexOfBin_(binCount) {
    std::vector<Bin> bins = histogramOf(samples);
    for (int entry = 0; entry < 255; ++entry) {
        const Bin worst =
            std::ranges::max(bins, {}, [](const Bin& bin) { return bin.pixels * bin.distance; });
        if (worst.pixels * worst.distance == 0)
            break;
        for (const int channel : {qRed(worst.colour), qGreen(worst.colour), qBlue(worst.colour)})
            channels_.push_back(static_cast<std::uint8_t>(channel));
        for (int bin = 0; bin < binCount; ++bin) {
            if (const int distance = squaredDistance(bins[bin].colour, worst.colour);
                distance < bins[bin].distance) {
                bins[bin].distance = distance;
                indexOfBin_[bin] = static_cast<std::uint8_t>(entry);
            }
        }
    }
}

std::vector<std::uint8_t> GifPalette::indicesOf(const QImage& picture) const {
    std::vector<std::uint8_t> indices(pixelsOf(picture).size());
    std::ranges::transform(pixelsOf(picture), indices.begin(),
                           [this](QRgb pixel) { return indexOfBin_[binOf(pixel)]; });
    return indices;
}

} // namespace triptych::ui
