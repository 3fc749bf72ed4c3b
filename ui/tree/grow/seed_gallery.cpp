#include "ui/tree/grow/seed_gallery.h"

#include "ui/frame/map_in_order.h"
#include "ui/tree/thumbnail.h"

namespace triptych::ui {
namespace {

SeedThumbnails growGallery(const GalleryOrder& order, const SeedGallery::Task& task) {
    const auto draw = [&](int index) -> std::optional<SeedThumbnail> {
        const std::uint64_t seed = order.firstSeed + index;
        const auto [status, grown] = tree::grow({seed, order.species}, order.season, task.budget);
        if (status != Status::Optimal)
            return std::nullopt;
        return SeedThumbnail{seed, grown.history().censuses.back(),
                             thumbnailOf(Specimen(grown), order.size, order.pixelRatio,
                                         order.isDark ? Theme::dark() : Theme::light())};
    };
    SeedThumbnails all;
    mapInOrder(order.seeds, draw, [&](int, const std::optional<SeedThumbnail>& drawn) {
        if (drawn)
            task.stream([thumbnail = all.emplace_back(*drawn)](SeedThumbnails& soFar) {
                soFar.push_back(thumbnail);
            });
        return drawn.has_value();
    });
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
