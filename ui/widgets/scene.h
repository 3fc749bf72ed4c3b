#pragma once

#include "core/common/grid.h"
#include "ui/widgets/theme.h"

#include <QRectF>
#include <QString>

#include <memory>

class QPainter;

namespace triptych::ui {

/// Where cells fall on a canvas or a picture, in the painter's units.
struct Viewport {
    /// What is to be painted. It has been filled with the theme's canvas colour.
    QRectF area;
    /// The top left corner of cell (0, 0).
    QPointF origin;
    QSizeF cell;
    Theme theme;
    /// A picture for a file or the clipboard: painted on a worker, and without the editor's hints.
    bool forExport = false;

    QRectF rectOf(Cell place) const { return rectOf(QRect(place.x, place.y, 1, 1)); }
    QRectF rectOf(const QRect& cells) const {
        return {origin.x() + cells.x() * cell.width(), origin.y() + cells.y() * cell.height(),
                cells.width() * cell.width(), cells.height() * cell.height()};
    }
    QPointF centreOf(Cell place) const { return rectOf(place).center(); }
    Cell cellAt(QPointF point) const;
    /// The cells of `bounds` that touch the area.
    QRect visibleCells(const QRect& bounds) const;
};

/// All that a tab shows, at every time of its timeline. The canvas and every exported picture are painted by
/// it. A scene never changes and holds no widget or QPixmap, so any thread may paint it.
class Scene {
public:
    virtual ~Scene() = default;

    /// The cells that Fit shows.
    virtual QRect bounds(double time) const = 0;
    virtual void paint(QPainter& painter, const Viewport& view, double time) const = 0;

    /// A cell's width over its height.
    virtual double cellAspect() const { return 1; }
    /// Whether Fit keeps the bottom of the bounds still, and not their centre.
    virtual bool standsOnGround() const { return false; }
    /// Whether times between two steps look different from both.
    virtual bool glides() const { return false; }
    /// For a scene that ignores the time, the one to animate in its place.
    virtual std::shared_ptr<const Scene> forAnimation() const { return nullptr; }
    /// The words under a frame of an animation.
    virtual QString caption(int step) const = 0;
    /// The words for a hovered cell; by default its coordinates. A cell without any is not outlined.
    virtual QString describe(Cell place, double time) const;
};

/// A scene with the state of its timeline.
struct Film {
    std::shared_ptr<const Scene> scene;
    double time = 0;
    int steps = 0;
    double stepsPerSecond = 1;
};

} // namespace triptych::ui
