#include "ui/tiling/draw/shuffle.h"

#include "ui/tiling/piece_art.h"

#include <QPainter>

#include <algorithm>
#include <map>

namespace triptych::ui {
namespace {

QPointF centreOfPiece(const tiling::Piece& piece) {
    QPointF sum;
    for (const Cell cell : piece.cells)
        sum += QPointF(cell.x, cell.y);
    return sum / static_cast<double>(piece.cells.size());
}

} // namespace

Shuffle::Shuffle() {
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(280);
    setEasingCurve(QEasingCurve::OutCubic);
}

void Shuffle::begin(const tiling::Pieces& before, const tiling::Pieces& now) {
    constexpr std::size_t mostSlides = 200;
    std::map<Cell, tiling::Piece> lifted;
    for (const tiling::Piece& piece : before)
        lifted.emplace(piece.cells.front(), piece);
    tiling::Pieces resting;
    std::vector<Slide> slides;
    for (const tiling::Piece& piece : now) {
        const auto former = lifted.find(piece.cells.front());
        if (former != lifted.end() && former->second == piece)
            resting.push_back(lifted.extract(former).mapped());
        else
            slides.push_back({piece, {0, -1}});
    }
    if (slides.empty() && lifted.empty())
        return;
    stop();
    if (slides.empty() || resting.empty() || slides.size() > mostSlides || lifted.size() > mostSlides)
        return;
    // Each comes from the nearest piece that has gone, one of its own kind if that is not much farther.
    for (auto slide = slides.begin(); slide != slides.end() && !lifted.empty(); ++slide) {
        const auto wayFrom = [&](const tiling::Piece& gone) {
            return centreOfPiece(gone) - centreOfPiece(slide->piece);
        };
        const auto nearest = std::ranges::min_element(lifted, {}, [&](const auto& gone) {
            return wayFrom(gone.second).manhattanLength() + (gone.second.kind == slide->piece.kind ? 0 : 3);
        });
        slide->from = wayFrom(lifted.extract(nearest).mapped());
    }
    resting_ = std::move(resting);
    slides_ = std::move(slides);
    start();
}

Layer Shuffle::layer(Looks looks) const {
    return {[looks = std::move(looks), slides = slides_,
             progress = currentValue().toDouble()](QPainter& painter, const Viewport& view, double) {
        const double left = view.forExport ? 0 : 1 - progress;
        painter.setOpacity(1 - 0.7 * left);
        for (const auto& [piece, from] : slides) {
            Viewport sliding = view;
            sliding.origin += left * from * view.cell.width();
            paintPiece(painter, sliding, looks, piece);
        }
    }};
}

} // namespace triptych::ui
