#pragma once

#include "core/tree/history.h"
#include "ui/frame/derived.h"

#include <QImage>

namespace triptych::ui {

struct SeedThumbnail {
    std::uint64_t seed = 0;
    tree::Census census;
    QImage picture;
};
using SeedThumbnails = std::vector<SeedThumbnail>;

/// Some seeds in a row, all grown to one season, and how to draw them.
struct GalleryOrder {
    tree::Species species;
    std::uint64_t firstSeed = 0;
    int seeds = 0;
    int season = 0;
    QSize size;
    double pixelRatio = 1;
    bool isDark = false;

    friend bool operator==(const GalleryOrder&, const GalleryOrder&) = default;
};

/// Grows and draws them side by side, keeping none of the trees.
class SeedGallery : public Derived<GalleryOrder, SeedThumbnails> {
public:
    SeedGallery();

    /// All that are ready, or null.
    std::shared_ptr<const SeedThumbnails> soFar(const GalleryOrder& order);
};

} // namespace triptych::ui
