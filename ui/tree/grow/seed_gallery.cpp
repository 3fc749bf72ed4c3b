#include "ui/tree/grow/seed_gallery.h"

#include "ui/tree/thumbnail.h"

namespace triptych::ui {
namespace {

SeedThumbnails growGallery(const GalleryOrder& order, const SeedGallery::Task& task) {
    SeedThumbnails all;
    for (std::uint64_t seed = order.firstSeed; std::ssize(all) < order.seeds; ++seed) {
        const auto [status, grown] = tree::grow({seed, order.species}, order.season, task.budget);
        if (status != Status::Optimal)
            break;
        all.push_back({seed, grown.history().censuses.back(),
                       thumbnailOf(Specimen(grown), order.size, order.pixelRatio,
                                   order.isDark ? Theme::dark() : Theme::light())});
        task.stream([thumbnail = all.back()](SeedThumbnails& soFar) { soFar.push_back(thumbnail); });
    }
    return all;
}

} // namespace

SeedGallery::SeedGallery()
    : Derived({.work = growGallery,
               .pause = std::chrono::milliseconds(120),
               .isTimed = false,
               .bytes = [](const GalleryOrder&, const SeedThumbnails& all) {
                   return all.empty() ? 0 : all.size() * all.front().picture.sizeInBytes();
               }}) {}

std::shared_ptr<const SeedThumbnails> SeedGallery::soFar(const GalleryOrder& order) {
    const auto all = of(order);
    return all ? all : progress();
}

} // namespace triptych::ui
