#include "ui/tree/gallery_scene.h"

#include <QPainter>

#include <cmath>

namespace triptych::ui {

/// Where each season's panel lies, and how it is painted.
class GalleryScene::Panels {
public:
    Panels(TreeScene single, std::vector<int> seasons, bool commonScale);

    const TreeScene& single() const { return single_; }
    QRect bounds() const;
    std::optional<int> seasonUnder(Cell place) const;
    void paint(QPainter& painter, const Viewport& view) const;

private:
    QRect panelOf(int index) const;
    void paintPanel(QPainter& painter, const Viewport& view, int index) const;

    TreeScene single_;
    std::vector<int> seasons_;
    bool commonScale_;
    QRect largest_;
    QSize panel_;
    int columns_;
};

GalleryScene::Panels::Panels(TreeScene single, std::vector<int> seasons, bool commonScale)
    : single_(std::move(single)), seasons_(std::move(seasons)), commonScale_(commonScale),
      columns_(std::max(1, qRound(std::sqrt(1.7 * static_cast<double>(seasons_.size()))))) {
    for (const int season : seasons_)
        largest_ |= single_.extentAt(season);
    // Room for a frame and a caption, and a shape near enough to square to hold that caption.
    const int height = std::max(largest_.height(), largest_.width() / 3);
    panel_ = {std::max(largest_.width(), height) * 11 / 10 + 2, height * 5 / 4 + 2};
}

QRect GalleryScene::Panels::panelOf(int index) const {
    return {QPoint(index % columns_ * panel_.width(), index / columns_ * panel_.height()), panel_};
}

QRect GalleryScene::Panels::bounds() const {
    const int count = static_cast<int>(seasons_.size());
    return panelOf(0) | panelOf(std::min(count, columns_) - 1) | panelOf(count - 1);
}

std::optional<int> GalleryScene::Panels::seasonUnder(Cell place) const {
    for (int index = 0; index < std::ssize(seasons_); ++index)
        if (panelOf(index).contains(place.x, place.y))
            return seasons_[index];
    return std::nullopt;
}

void GalleryScene::Panels::paint(QPainter& painter, const Viewport& view) const {
    for (int index = 0; index < std::ssize(seasons_); ++index) {
        if (view.visibleCells(panelOf(index)).isEmpty())
            continue;
        painter.save();
        paintPanel(painter, view, index);
        painter.restore();
    }
}

void GalleryScene::Panels::paintPanel(QPainter& painter, const Viewport& view, int index) const {
    const int season = seasons_[index];
    const QRectF whole = view.rectOf(panelOf(index));
    const double gap = whole.width() / 80;
    const QRectF frame = whole.adjusted(gap, gap, -gap, -gap);
    painter.setPen(view.theme.border);
    painter.setBrush(view.theme.surface);
    painter.drawRoundedRect(frame, 8, 8);

    const double captionHeight = frame.height() / 8;
    QFont font;
    font.setBold(true);
    font.setPixelSize(qBound(1, qRound(captionHeight * 0.36), 28));
    painter.setFont(font);
    painter.setPen(view.theme.text);
    painter.drawText(frame.adjusted(0, frame.height() - captionHeight, 0, 0), Qt::AlignCenter,
                     single_.caption(season));

    const QRectF room = frame.adjusted(gap, gap, -gap, -captionHeight);
    const QRect extent = commonScale_ ? largest_ : single_.extentAt(season);
    Viewport inner = view;
    inner.cell *=
        std::min(room.width() / view.rectOf(extent).width(), room.height() / view.rectOf(extent).height());
    inner.origin = {room.center().x() - inner.cell.width() / 2, room.bottom() - inner.cell.height()};
    inner.area = room.adjusted(inner.cell.width() / 2, 0, -inner.cell.width() / 2, 1) & view.area;
    single_.paint(painter, inner, season);
}

GalleryScene::GalleryScene(TreeScene single, std::vector<int> seasons, bool commonScale)
    : GalleryScene(std::make_shared<const Panels>(std::move(single), std::move(seasons), commonScale)) {}

GalleryScene::GalleryScene(const std::shared_ptr<const Panels>& panels)
    : Scene({Layer{
          [panels](QPainter& painter, const Viewport& view, double) { panels->paint(painter, view); }}}),
      panels_(panels) {}

QRect GalleryScene::bounds(double) const {
    return panels_->bounds();
}

double GalleryScene::cellAspect() const {
    return panels_->single().cellAspect();
}

std::shared_ptr<const Scene> GalleryScene::forAnimation() const {
    return {panels_, &panels_->single()};
}

QString GalleryScene::caption(int) const {
    return tr("Snapshots");
}

QString GalleryScene::describe(Cell place, double) const {
    const auto season = seasonUnder(place);
    return season ? tr("Click to go to season %1").arg(*season) : QString();
}

std::optional<int> GalleryScene::seasonUnder(Cell place) const {
    return panels_->seasonUnder(place);
}

} // namespace triptych::ui
