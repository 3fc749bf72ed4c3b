#include "ui/tree/grove_scene.h"

#include <QPainter>

namespace triptych::ui {

GroveScene::GroveScene(const std::vector<Member>& members, const TreeLook& look, bool commonScale,
                       std::shared_ptr<const Scene> animated)
    : GroveScene(layOut(members, commonScale), look, std::move(animated)) {}

GroveScene::GroveScene(Layout layout, const TreeLook& look, std::shared_ptr<const Scene> animated)
    : Scene(layersOf(layout, look)), plots_(std::move(layout.plots)), bounds_(layout.bounds.toAlignedRect()),
      glides_(look.isDrawn && !animated), animated_(std::move(animated)) {}

GroveScene::Layout GroveScene::layOut(const std::vector<Member>& members, bool commonScale) {
    std::vector<Plot> plots;
    double tallest = 1;
    for (const Member& member : members) {
        QRect extent;
        for (int season = member.season.value_or(0);
             season <= member.season.value_or(member.specimen.lastSeason()); ++season)
            extent |= member.specimen.extentAt(season);
        plots.push_back({member, extent});
        tallest = std::max<double>(tallest, extent.height());
    }
    double total = 0;
    for (Plot& plot : plots) {
        plot.area.setSize(QSizeF(plot.extent.size()) * (commonScale ? 1 : tallest / plot.extent.height()));
        total += std::max(plot.area.width(), tallest / 2) + tallest / 8;
    }

    // Most canvases and pictures have about this shape.
    const auto sizeOnScreen = [](const Layout& layout) {
        return std::min(1.6 / (layout.bounds.width() * treeCellAspect), 1 / layout.bounds.height());
    };
    Layout best = wrap(plots, tallest, total);
    double widest = total;
    while (widest > tallest) {
        if (Layout other = wrap(plots, tallest, widest); sizeOnScreen(other) > sizeOnScreen(best))
            best = std::move(other);
        widest *= 0.85;
    }
    return best;
}

GroveScene::Layout GroveScene::wrap(std::vector<Plot> plots, double tallest, double widest) {
    Layout layout{std::move(plots), std::max(1.0, tallest / 9)};
    const double gap = tallest / 8;
    // A caption needs some width too.
    const auto roomFor = [&](const Plot& plot) { return std::max(plot.area.width(), tallest / 2) + gap; };
    double ground = 0;
    for (auto first = layout.plots.begin(); first != layout.plots.end();) {
        auto end = first;
        QSizeF row(0, 0);
        for (; end != layout.plots.end() && (end == first || row.width() + roomFor(*end) <= widest * 1.001);
             ++end)
            row = {row.width() + roomFor(*end), std::max(row.height(), end->area.height())};
        ground += row.height();
        for (double left = -row.width() / 2; first != end; left += roomFor(*first++))
            first->area.moveBottomLeft({left + (roomFor(*first) - first->area.width()) / 2, ground});
        layout.bounds |= QRectF((gap - row.width()) / 2, ground - row.height(), row.width() - gap,
                                row.height() + layout.captionHeight);
        ground += 1.3 * layout.captionHeight;
    }
    return layout;
}

Layers GroveScene::layersOf(const Layout& layout, const TreeLook& look) {
    Layers layers;
    for (const Plot& plot : layout.plots) {
        layers.push_back(
            {[plot, captionHeight = layout.captionHeight, one = treeLayer(plot.member.specimen, look)](
                 QPainter& painter, const Viewport& view, double time) {
                const QRectF frame(
                    view.origin +
                        QPointF(plot.area.left() * view.cell.width(), plot.area.top() * view.cell.height()),
                    QSizeF(plot.area.width() * view.cell.width(), plot.area.height() * view.cell.height()));
                painter.setFont(pixelFont(std::min(captionHeight * view.cell.height() * 0.45, 24.0), true));
                painter.setPen(view.theme.text);
                painter.drawText(
                    QRectF(frame.bottomLeft(), QSizeF(frame.width(), captionHeight * view.cell.height())),
                    Qt::AlignCenter | Qt::TextDontClip, plot.member.caption);

                Viewport inner = view;
                inner.cell *= plot.area.height() / plot.extent.height();
                inner.origin = frame.topLeft() - QPointF(plot.extent.left() * inner.cell.width(),
                                                         plot.extent.top() * inner.cell.height());
                inner.area = frame.adjusted(0.5, 0, -0.5, 1) & view.area;
                if (!inner.area.isEmpty())
                    one.paint(painter, inner, plot.member.season ? *plot.member.season : time);
            }});
    }
    return layers;
}

QString GroveScene::caption(int step) const {
    return animated_ ? tr("Snapshots") : tr("Season %1").arg(step);
}

QString GroveScene::describe(Cell place, double) const {
    const auto season = seasonUnder(place);
    return season ? tr("Click to go to season %1").arg(*season) : QString();
}

std::optional<int> GroveScene::seasonUnder(Cell place) const {
    for (const Plot& plot : plots_)
        if (plot.area.toAlignedRect().contains(place.x, place.y))
            return plot.member.season;
    return std::nullopt;
}

} // namespace triptych::ui
