#include "ui/tree/grow/seed_gallery.h"

#include "ui/frame/map_in_order.h"
#include "ui/tree/tree_layers.h"

#include <QPainter>

namespace triptych::ui {
namespace {

/// A small drawing of a tree's last season, as large as fits, on nothing.
QImage thumbnailOf(const Specimen& specimen, QSize size, double pixelRatio, const Theme& theme) {
    // Drawn large and then shrunk, it gets leaves of a fitting size.
    constexpr int magnification = 4;
    QImage image(size * magnification, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QRect cells = specimen.extentAt(specimen.lastSeason());
    const QSizeF room = QSizeF(image.size()) * 0.94;
    const double height = std::min(
        {room.height() / cells.height(), room.width() / (cells.width() * treeCellAspect), room.height() / 8});
    const QSizeF cell(height * treeCellAspect, height);
    const QPointF origin(image.width() / 2.0 - QRectF(cells).center().x() * cell.width(),
                         image.height() * 0.97 - height);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        drawingLayer(specimen).paint(painter, {image.rect(), origin, cell, theme}, specimen.lastSeason());
    }
    image = image.scaled(size * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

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
