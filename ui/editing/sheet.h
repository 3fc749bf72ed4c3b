#pragma once

#include "core/common/grid.h"

#include <QMargins>
#include <QRect>
#include <QTransform>

#include <map>
#include <string>
#include <vector>

namespace triptych::ui {

/// What stands on a grid, such as a ghost with its goal, or a pin.
struct Figure {
    std::vector<Cell> cells;
    /// It moves whole or not at all. If not, each of its cells moves by itself, and is kept free.
    bool isRigid = false;
    /// For the holder's own use.
    int kind = 0;

    bool liesIn(const QRect& area) const;

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// A house or a board as a map editor sees it.
struct Sheet {
    /// Walls, or holes.
    Grid<bool> solid;
    std::vector<Figure> figures;
    /// Not on show, and perhaps not on the grid. They move only when the whole sheet does.
    std::vector<Figure> followers;
    /// The whole sheet was mirrored, so that left-handed and right-handed things have changed places.
    bool isMirrored = false;
    /// Words on cells. They move with their cells, and are neither copied nor cleared.
    std::map<Cell, std::string> labels;

    QRect bounds() const { return {0, 0, solid.width(), solid.height()}; }

    friend bool operator==(const Sheet&, const Sheet&) = default;
};

// A motion takes cells to cells: it is made of shifts, mirrorings and quarter turns.
/// The cells that those of `area` go to.
QRect imageOf(const QRect& area, const QTransform& motion);
/// Horizontal swaps left and right.
QTransform mirroringOf(const QRect& area, Qt::Orientation direction);
/// A quarter turn clockwise, about the middle as nearly as the grid allows. Four of them cancel.
QTransform turningOf(const QRect& area);

/// With the figures that lie wholly inside.
Sheet partOf(const Sheet& sheet, const QRect& area);
/// Without what partOf() takes.
Sheet cleared(Sheet sheet, const QRect& area);
// These two need the image of the part or the area to lie on the sheet.
Sheet stamped(Sheet sheet, const Sheet& part, const QTransform& motion);
Sheet withAreaMoved(Sheet sheet, const QRect& area, const QTransform& motion);

/// All of it moved, on a grid of the new shape.
Sheet transformed(const Sheet& sheet, const QTransform& motion);
/// Without the figures that do not lie wholly inside.
Sheet cropped(const Sheet& sheet, const QRect& area);
/// With rows and columns added, or taken away where a margin is negative. A solid border moves with the edge.
/// All figures stay, even off the grid or on a solid cell.
Sheet resized(const Sheet& sheet, const QMargins& added);

} // namespace triptych::ui
