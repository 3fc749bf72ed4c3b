#pragma once

#include "core/common/grid.h"
#include "ui/widgets/theme.h"

#include <QRectF>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace triptych::ui {

/// Where and when a chart is painted, in the painter's units.
struct ChartView {
    QRectF area;
    Theme theme;
    /// The height of a line of text.
    double line = 16;
    double time = 0;
    /// The cell of the grid under the pointer.
    std::optional<Cell> hovered;

    QFont font(bool isBold = false) const { return pixelFont(0.74 * line, isBold); }
    /// One line, cut short if it is too wide.
    void write(QPainter& painter, const QRectF& frame, Qt::Alignment alignment, const QString& text,
               const QColor& ink, bool isBold = false) const;
};

/// What a point of a chart stands for.
struct ChartSpot {
    /// A click goes there.
    std::optional<int> step;
    /// The grid outlines it.
    std::optional<Cell> cell;
    QString words;
};

/// A figure that stands beside a scene's grid and does not zoom with it. Like a layer, it holds a copy of its
/// data.
struct Chart {
    enum class Role {
        Main,
        /// A small one, next to the grid.
        Inset,
        /// An inset that the side panel has too, so that only slides and pictures need it.
        SlideInset,
    };

    /// Written over it. An export can leave it out by this name.
    QString name;
    std::function<void(QPainter&, const ChartView&)> paint;
    /// May be null.
    std::function<ChartSpot(const ChartView&, QPointF)> spotAt;
    Role role = Role::Main;
    /// Its height in lines of text, if more would be of no use.
    double lines = 0;
};
using Charts = std::vector<Chart>;

/// Shares an area between a grid and its charts.
class ChartLayout {
public:
    ChartLayout() = default;
    /// The grid keeps the top left corner. The main charts go under a wide one, and beside any other.
    ChartLayout(Charts charts, const QRectF& area, double gridAspect);
    /// Side by side, without a grid.
    ChartLayout(Charts charts, const QRectF& area);

    const QRectF& gridArea() const { return grid_; }
    bool isEmpty() const { return charts_.empty(); }
    void paint(QPainter& painter, const Theme& theme, double time, std::optional<Cell> hovered = {}) const;
    /// Nothing if the point belongs to the grid.
    std::optional<ChartSpot> spotAt(QPointF point, double time) const;

private:
    double heightOf(bool insets, double otherwise) const;
    void place(bool insets, const QRectF& room, Qt::Orientation orientation);
    ChartView viewOf(std::size_t chart, const Theme& theme, double time) const;

    Charts charts_;
    std::vector<QRectF> frames_;
    QRectF grid_;
    double line_ = 16;
};

} // namespace triptych::ui
