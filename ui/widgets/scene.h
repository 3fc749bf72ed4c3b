#pragma once

#include "core/common/grid.h"
#include "ui/widgets/chart.h"
#include "ui/widgets/words.h"

#include <QRectF>
#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

class QPainter;

namespace triptych::ui {

inline QRect cellsOf(Size size) {
    return {0, 0, size.width, size.height};
}

/// Where cells fall on a canvas or a picture, in the painter's units.
struct Viewport {
    /// What is to be painted. Unless it is transparent, it has the theme's canvas colour.
    QRectF area;
    /// The top left corner of cell (0, 0).
    QPointF origin;
    QSizeF cell;
    Theme theme;
    /// A picture for a file or the clipboard, painted on a worker.
    bool forExport = false;
    bool showsAids = true;
    bool showsAnswer = true;
    /// By their names.
    QStringList hiddenLayers;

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

/// Paints one thing at any time of a timeline. It holds a copy of its data and no widget or QPixmap, so any
/// thread may paint it. Its painter comes with antialiasing on.
struct Layer {
    enum class Role {
        Content,
        /// It gives the answer away, so a booklet's task leaves it out.
        Answer,
        /// It helps to edit or to point, so exports leave it out unless asked.
        Aid,
    };

    std::function<void(QPainter&, const Viewport&, double time)> paint;
    Role role = Role::Content;
    /// If it has one, an export can leave it out.
    QString name;
};

/// From the bottom up.
using Layers = std::vector<Layer>;

/// Each layer finds the painter as this function did.
void paintLayers(const Layers& layers, QPainter& painter, const Viewport& view, double time);

/// All that a mode shows: a list of layers, any charts beside them, and the words and the extent that go with
/// them. The canvas and every exported picture are painted by it, and once it is shown it never changes.
class Scene {
public:
    explicit Scene(Layers layers) : layers_(std::move(layers)) {}
    virtual ~Scene() = default;

    const Layers& layers() const { return layers_; }
    void paint(QPainter& painter, const Viewport& view, double time) const {
        paintLayers(layers_, painter, view, time);
    }

    const Charts& charts() const { return charts_; }
    void addChart(Chart chart) { charts_.push_back(std::move(chart)); }
    /// The steps that tell its story, if some matter more than others.
    const std::vector<int>& keySteps() const { return keySteps_; }
    void setKeySteps(std::vector<int> steps) { keySteps_ = std::move(steps); }

    /// The cells that Fit shows.
    virtual QRect bounds(double time) const = 0;
    /// The cells that the keyboard's cursor can reach.
    virtual QRect grid(double time) const { return bounds(time); }

    /// Whether the bounds are only a part of what it paints, so that a picture follows them from step to
    /// step.
    virtual bool isCloseUp() const { return false; }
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

private:
    Layers layers_;
    Charts charts_;
    std::vector<int> keySteps_;
};

/// A scene with the state of its timeline.
struct Film {
    std::shared_ptr<const Scene> scene;
    double time = 0;
    int steps = 0;
    double stepsPerSecond = 1;

    /// The timeline's word for "Step".
    QString stepName;
};

} // namespace triptych::ui
