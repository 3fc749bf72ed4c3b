#include "ui/tree/check/picture_scene.h"

#include "ui/tree/glyph_batch.h"
#include "ui/tree/tree_layers.h"
#include "ui/widgets/controls.h"

#include <QImage>
#include <QPainter>

namespace triptych::ui {
namespace {

/// In the canvas's cells, with the trunk in the middle.
QRect extentOf(const tree::Picture& picture) {
    int reach = 1;
    for (int y = 1; y <= picture.top(); ++y)
        if (const std::size_t first = picture.rows()[picture.top() - y].find_first_not_of(' ');
            first != std::string::npos)
            reach = std::max({reach, picture.rightOf(y), 1 - picture.left() - static_cast<int>(first)});
    return {QPoint(-reach, -picture.top() - 1), QPoint(reach, 0)};
}

int inkOfSymbol(char symbol) {
    return symbol == tree::fruitSymbol ? TreeInks::fruit : TreeInks::levels * 2 / 3;
}

void paintSymbols(QPainter& painter, const Viewport& view, const tree::Picture& picture, const QRect& extent,
                  const QFont& font) {
    const TreeInks inks(Colouring::Age, view.theme);
    const QRect cells = view.visibleCells(extent);
    if (cells.isEmpty())
        return;
    if (view.cell.height() >= smallestGlyph) {
        GlyphBatch batch(view, font, true);
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                if (const char symbol = picture.symbolAt({x, -row}); symbol != ' ')
                    batch.add({x, row}, symbol, inkOfSymbol(symbol));
                else if (row == 0 && picture.hasGround())
                    batch.add({x, row}, '_', TreeInks::ground);
            }
        }
        return batch.draw(painter, inks);
    }
    // One sample a cell or a pixel, whichever is fewer.
    const QRectF target = view.rectOf(cells);
    QImage image(cells.size().boundedTo(target.size().toSize()).expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column) {
            const char symbol = picture.symbolAt({cells.left() + column * cells.width() / image.width(),
                                                  -cells.top() - row * cells.height() / image.height()});
            pixels[column] = symbol == ' ' ? 0 : inks.colours[inkOfSymbol(symbol)].rgb();
        }
    }
    painter.drawImage(target, image);
}

/// Large enough to be seen at any zoom.
QRectF frameRound(const Viewport& view, Cell place) {
    QRectF frame({}, view.cell.expandedTo({5, 5}));
    frame.moveCenter(view.centreOf(flipped(place)));
    return frame;
}

void paintMarks(QPainter& painter, const Viewport& view, const MarkedPicture& marked) {
    const auto fill = [&](const std::vector<Cell>& cells, const QColor& colour, bool standsOut) {
        for (const Cell place : cells)
            if (const QRectF cell = standsOut ? frameRound(view, place) : view.rectOf(flipped(place));
                cell.intersects(view.area))
                painter.fillRect(cell, colour);
    };
    const auto ring = [&](Cell place, const QColor& colour) {
        painter.setPen(QPen(colour, 2));
        painter.drawRoundedRect(frameRound(view, place).adjusted(-3, -3, 3, 3), 4, 4);
    };
    for (const tree::PictureFault& fault : marked.faults) {
        if (view.cell.height() >= smallestGlyph)
            fill(fault.dependants, withAlpha(view.theme.warning, 0.14), false);
        fill(fault.cells, withAlpha(view.theme.danger, view.cell.height() < smallestGlyph ? 1 : 0.4), true);
    }
    if (marked.firstDifference)
        ring(*marked.firstDifference, view.theme.accent);
    if (marked.chosenFault && !marked.faults[*marked.chosenFault].cells.empty())
        ring(marked.faults[*marked.chosenFault].cells.front(), view.theme.danger);
}

Layers layersOfPictures(const std::vector<MarkedPicture>& pictures, std::shared_ptr<const void> owner) {
    static const tree::Picture trunk(0, {"_|_"});
    std::vector<std::pair<MarkedPicture, QRect>> steps{{{&trunk}, extentOf(trunk)}};
    for (const MarkedPicture& marked : pictures)
        steps.emplace_back(marked, extentOf(*marked.picture));
    const auto at = [steps = std::move(steps), owner = std::move(owner)](double time) -> const auto& {
        return steps[std::min(static_cast<std::size_t>(time), steps.size() - 1)];
    };
    return {{[at](QPainter& painter, const Viewport& view, double time) {
                 paintMarks(painter, view, at(time).first);
             },
             Layer::Role::Answer, tr("Marked cells")},
            {[at, font = monospaceFont()](QPainter& painter, const Viewport& view, double time) {
                paintSymbols(painter, view, *at(time).first.picture, at(time).second, font);
            }}};
}

} // namespace

PictureScene::PictureScene(const std::vector<MarkedPicture>& pictures, std::shared_ptr<const void> owner)
    : OneTreeScene(layersOfPictures(pictures, std::move(owner))) {
    for (const MarkedPicture& marked : pictures) {
        seasons_.push_back(marked.picture->season());
        bounds_ |= extentOf(*marked.picture);
    }
}

} // namespace triptych::ui
