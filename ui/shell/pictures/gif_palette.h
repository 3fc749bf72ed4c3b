#pragma once

#include <QImage>

#include <cstdint>
#include <vector>

namespace triptych::ui {

/// At most 255 colours for some RGB32 pictures; the encoder keeps the last index for unchanged pixels.
///
/// Colours are binned at five bits a channel. The bin that is worst served so far, by its pixels times its
/// squared distance, gets the next entry. Flat areas therefore keep their own colour, and what is left goes
/// to smoothed edges. There is no dithering, which would flicker between frames.
class GifPalette {
public:
    explicit GifPalette(const std::vector<QImage>& samples);

    /// Red, green and blue of each entry.
    const std::vector<std::uint8_t>& channels() const { return channels_; }
    std::vector<std::uint8_t> indicesOf(const QImage& picture) const;

private:
    std::vector<std::uint8_t> channels_;
    std::vector<std::uint8_t> indexOfBin_;
};

} // namespace triptych::ui
