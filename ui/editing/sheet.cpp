#include "ui/editing/sheet.h"

#include <algorithm>
#include <utility>

namespace triptych::ui {
namespace {

Cell imageOf(Cell cell, const QTransform& motion) {
    const QPoint point = motion.map(QPoint(cell.x, cell.y));
    return {point.x(), point.y()};
}

std::vector<Figure> imagesOf(std::vector<Figure> figures, const QTransform& motion) {
    for (Figure& figure : figures)
        for (Cell& cell : figure.cells)
            cell = imageOf(cell, motion);
    return figures;
}

void forEachCell(const QRect& area, const auto& visit) {
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            visit(Cell{x, y});
}

void copyCells(const Grid<bool>& from, const QRect& area, const QTransform& motion, Grid<bool>& to) {
    forEachCell(area, [&](Cell cell) { to[imageOf(cell, motion)] = from[cell]; });
}

void freeCellsOfLooseFigures(Sheet& sheet) {
    for (const Figure& figure : sheet.figures)
        if (!figure.isRigid)
            for (const Cell cell : figure.cells)
                sheet.solid[cell] = false;
}

void moveLabels(Sheet& sheet, const QRect& area, const QTransform& motion) {
    const QRect covered = ui::imageOf(area, motion);
    for (const auto& [cell, label] : std::exchange(sheet.labels, {})) {
        if (area.contains(cell.x, cell.y))
            sheet.labels[imageOf(cell, motion)] = label;
        else if (!covered.contains(cell.x, cell.y))
            sheet.labels[cell] = label;
    }
}

QRect insideOf(const QRect& area) {
    return area.adjusted(1, 1, -1, -1);
}

void forEachBorderCell(Size size, const auto& visit) {
    const auto [width, height] = size;
    for (const QRect& side : {QRect(0, 0, width, 1), QRect(0, height - 1, width, 1), QRect(0, 0, 1, height),
                              QRect(width - 1, 0, 1, height)})
        forEachCell(side, visit);
}

bool hasSolidBorder(const Grid<bool>& solid) {
    bool isSolid = true;
    forEachBorderCell(solid.size(), [&](Cell cell) { isSolid = isSolid && solid[cell]; });
    return isSolid;
}

/// The sheet that shows `frame` after a motion, with the cells of `kept` in it.
Sheet framed(const Sheet& sheet, const QRect& kept, const QTransform& motion, const QRect& frame) {
    const QTransform whole = motion * QTransform::fromTranslate(-frame.x(), -frame.y());
    Sheet result{Grid<bool>({frame.width(), frame.height()}), imagesOf(sheet.figures, whole),
                 imagesOf(sheet.followers, whole), sheet.isMirrored != (motion.determinant() < 0)};
    copyCells(sheet.solid, kept, whole, result.solid);
    for (const auto& [cell, label] : sheet.labels)
        if (const Cell image = imageOf(cell, whole); result.solid.contains(image))
            result.labels[image] = label;
    return result;
}

} // namespace

bool Figure::liesIn(const QRect& area) const {
    return std::ranges::all_of(cells, [&](Cell cell) { return area.contains(cell.x, cell.y); });
}

QRect imageOf(const QRect& area, const QTransform& motion) {
    return QRect::span(motion.map(area.topLeft()), motion.map(area.bottomRight()));
}

QTransform mirroringOf(const QRect& area, Qt::Orientation direction) {
    return direction == Qt::Horizontal ? QTransform(-1, 0, 0, 1, area.left() + area.right(), 0)
                                       : QTransform(1, 0, 0, -1, 0, area.top() + area.bottom());
}

QTransform turningOf(const QRect& area) {
    const int shift = (area.width() - area.height()) / 2;
    return QTransform(0, 1, -1, 0, 0, 0) *
           QTransform::fromTranslate(area.left() + area.bottom() + shift, area.top() - area.left() - shift);
}

Sheet partOf(const Sheet& sheet, const QRect& area) {
    Sheet part = cropped(sheet, area);
    part.followers.clear();
    part.labels.clear();
    return part;
}

Sheet cleared(Sheet sheet, const QRect& area) {
    forEachCell(area, [&](Cell cell) { sheet.solid[cell] = false; });
    std::erase_if(sheet.figures, [&](const Figure& figure) { return figure.liesIn(area); });
    return sheet;
}

Sheet stamped(Sheet sheet, const Sheet& part, const QTransform& motion) {
    sheet = cleared(std::move(sheet), imageOf(part.bounds(), motion));
    copyCells(part.solid, part.bounds(), motion, sheet.solid);
    std::ranges::move(imagesOf(part.figures, motion), std::back_inserter(sheet.figures));
    freeCellsOfLooseFigures(sheet);
    return sheet;
}

Sheet withAreaMoved(Sheet sheet, const QRect& area, const QTransform& motion) {
    const Grid<bool> before = sheet.solid;
    forEachCell(area, [&](Cell cell) { sheet.solid[cell] = false; });
    copyCells(before, area, motion, sheet.solid);
    moveLabels(sheet, area, motion);
    for (Figure& figure : sheet.figures)
        if (!figure.isRigid || figure.liesIn(area))
            for (Cell& cell : figure.cells)
                cell = area.contains(cell.x, cell.y) ? imageOf(cell, motion) : cell;
    freeCellsOfLooseFigures(sheet);
    return sheet;
}

Sheet transformed(const Sheet& sheet, const QTransform& motion) {
    return framed(sheet, sheet.bounds(), motion, imageOf(sheet.bounds(), motion));
}

Sheet cropped(const Sheet& sheet, const QRect& area) {
    Sheet result = framed(sheet, area, {}, area);
    std::erase_if(result.figures, [&](const Figure& figure) { return !figure.liesIn(result.bounds()); });
    return result;
}

Sheet resized(const Sheet& sheet, const QMargins& added) {
    const QRect frame = sheet.bounds() + added;
    if (!hasSolidBorder(sheet.solid))
        return framed(sheet, sheet.bounds() & frame, {}, frame);
    const QRect inside = insideOf(sheet.bounds());
    const bool keepsCells = inside.isValid() && insideOf(frame).isValid();
    Sheet result = framed(sheet, keepsCells ? inside & insideOf(frame) : QRect(), {}, frame);
    forEachBorderCell(result.solid.size(), [&](Cell cell) { result.solid[cell] = true; });
    return result;
}

} // namespace triptych::ui
