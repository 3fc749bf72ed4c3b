#pragma once

#include "ui/shell/pictures/options.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <utility>

// What all layouts of pages are made of.
namespace triptych::ui {

/// Shrinks the words a little, and then cuts them short, to keep them on one line.
inline void drawLine(QPainter& painter, const QRectF& frame, const QString& text, const QColor& ink,
                     Qt::Alignment alignment, bool isBold = false) {
    const double usual = frame.height() * 0.52;
    const double excess = QFontMetricsF(pixelFont(usual, isBold)).horizontalAdvance(text) / frame.width();
    const QFont font = pixelFont(qFloor(usual / std::clamp(excess * 1.03, 1.0, 1.6)), isBold);
    painter.save();
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(frame, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, frame.width()));
    painter.restore();
}

/// Paints any time of a film into a frame, always at the same scale.
class Camera {
public:
    /// It keeps in view all that the film shows at these steps.
    Camera(const Film& film, const PictureOptions& options, const Theme& theme, const std::vector<int>& steps)
        : scene_(film.scene), view_{.theme = theme,
                                    .forExport = true,
                                    .showsAids = options.showsAids,
                                    .hiddenLayers = options.hiddenLayers},
          hasCaption_(options.hasCaption), charts_(scene_->charts()) {
        std::erase_if(charts_, [&](const Chart& chart) { return options.hiddenLayers.contains(chart.name); });
        for (const int step : steps)
            bounds_ = scene_->bounds(step) | (scene_->isCloseUp() ? QRect() : bounds_);
    }

    const Theme& theme() const { return view_.theme; }
    /// Leaves the charts to the caller.
    Charts takeCharts() { return std::exchange(charts_, {}); }

    Camera withoutAnswer() const {
        Camera copy = *this;
        copy.view_.showsAnswer = false;
        // Rings and bands give the answer away.
        copy.view_.showsAids = false;
        return copy;
    }

    /// The longer side that keeps cells readable, within reason.
    int fittingSide(int usual, int largest) const {
        const int cells = qCeil(std::max(extentOf(bounds_).width(), extentOf(bounds_).height()));
        if (!charts_.empty())
            return qBound(4 * usual / 3, 40 * cells, 4 * largest / 3);
        return std::min(qBound(usual, 20 * cells, largest), 96 * cells + 100);
    }

    /// Of a frame whose longer side is `longSide`.
    QSize sizeFor(int longSide) const {
        const QSizeF trim = trimFor(longSide);
        const QSizeF whole = (charts_.empty() ? extentOf(bounds_) : QSizeF(16, 8.5))
                                 .scaled(QSizeF(longSide, longSide) - trim, Qt::KeepAspectRatio) +
                             trim;
        return whole.toSize().expandedTo({hasCaption_ ? longSide / 3 : 1, 1});
    }

    void paint(QPainter& painter, const QRectF& frame, double time) const {
        const double longSide = std::max(frame.width(), frame.height());
        const double margin = marginOf(longSide);
        const double caption = captionHeight(longSide);
        const QRect bounds = scene_->isCloseUp() ? scene_->bounds(time) : bounds_;
        const QSizeF extent = extentOf(bounds);
        const QRectF stage = frame.adjusted(0, 0, 0, -caption);
        const ChartLayout layout(charts_, stage, extent.width() / extent.height());
        Viewport view = view_;
        view.area = layout.gridArea();
        const double fitting =
            extent.scaled(view.area.size() - QSizeF(2 * margin, 2 * margin), Qt::KeepAspectRatio).height() /
            extent.height();
        const double height = fitting >= 6 ? std::floor(fitting) : std::max(fitting, 1e-3);
        view.cell = {height * scene_->cellAspect(), height};
        const QPointF middle = QRectF(bounds).center();
        view.origin =
            (view.area.center() - QPointF(middle.x() * view.cell.width(), middle.y() * height)).toPoint();
        // An SVG cannot clip, so what lies outside a close-up must not be in view at all.
        if (scene_->isCloseUp())
            view.area = view.rectOf(bounds).adjusted(0, 0, -1e-4, -1e-4);
        scene_->paint(painter, view, time);
        layout.paint(painter, view.theme, time);
        if (hasCaption_)
            drawLine(painter,
                     {frame.left() + 4, layout.isEmpty() ? view.rectOf(bounds).bottom() : stage.bottom(),
                      frame.width() - 8, caption},
                     scene_->caption(static_cast<int>(time)), view.theme.text, Qt::AlignHCenter);
    }

private:
    QSizeF extentOf(const QRect& cells) const {
        return QSizeF(cells.width() * scene_->cellAspect(), cells.height()).expandedTo({1, 1});
    }
    static double marginOf(double longSide) { return std::max(8.0, longSide / 70); }
    double captionHeight(double longSide) const {
        return hasCaption_ ? std::min(12 + longSide / 16, 36 + longSide / 50) : 0;
    }
    QSizeF trimFor(double longSide) const {
        return {2 * marginOf(longSide), 2 * marginOf(longSide) + captionHeight(longSide)};
    }

    std::shared_ptr<const Scene> scene_;
    Viewport view_;
    bool hasCaption_;
    Charts charts_;
    QRect bounds_;
};

/// The columns and rows in which so many panels of this shape come out largest in `room`.
inline QSize gridFor(int count, QSizeF panel, QSizeF room) {
    QSize best;
    double bestScale = 0;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const double scale =
            std::min(room.width() / columns / panel.width(), room.height() / rows / panel.height());
        if (scale > bestScale) {
            best = {columns, rows};
            bestScale = scale;
        }
    }
    return best;
}

} // namespace triptych::ui
