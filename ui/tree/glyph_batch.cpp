#include "ui/tree/glyph_batch.h"

#include "ui/widgets/stamp.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>

#include <map>

namespace triptych::ui {

GlyphBatch::GlyphBatch(const Viewport& view, const QFont& font, bool isBold) : view_(view), font_(font) {
    font_.setPixelSize(std::max(1, qRound(view.cell.height())));
    font_.setBold(isBold);
    font_.setStyleStrategy(QFont::NoSubpixelAntialias);
    inset_ = {(view.cell.width() - QFontMetricsF(font_).horizontalAdvance('|')) / 2,
              0.77 * view.cell.height()};
}

void GlyphBatch::add(Cell place, char symbol, int ink) {
    runs_[ink].symbols.append(QLatin1Char(symbol));
    runs_[ink].positions.append(view_.rectOf(place).topLeft() + inset_);
}

void GlyphBatch::draw(QPainter& painter, const TreeInks& inks) const {
    const QRawFont rawFont = QRawFont::fromFont(font_);
    // Glyph numbers mean nothing in an SVG file, which needs the characters.
    const bool needsText = painter.paintEngine()->type() == QPaintEngine::SVG || !rawFont.isValid();
    // Qt caches no glyph from this size up, and would fill each one's outline afresh.
    const bool isLarge = font_.pixelSize() * painter.device()->devicePixelRatio() >= 64;
    painter.setFont(font_);
    for (std::size_t ink = 0; ink < runs_.size(); ++ink) {
        const auto& [symbols, positions] = runs_[ink];
        painter.setPen(inks.colours[ink]);
        if (needsText) {
            for (qsizetype index = 0; index < symbols.size(); ++index)
                painter.drawText(positions[index], symbols[index]);
        } else if (isLarge) {
            stamp(painter, runs_[ink]);
        } else if (!symbols.isEmpty()) {
            QGlyphRun run;
            run.setRawFont(rawFont);
            run.setGlyphIndexes(rawFont.glyphIndexesForString(symbols));
            run.setPositions(positions);
            painter.drawGlyphRun({}, run);
        }
    }
}

void GlyphBatch::stamp(QPainter& painter, const Run& run) const {
    // A glyph may reach a little past its cell.
    const QRectF frame(-inset_ - QPointF(view_.cell.width(), view_.cell.height()) / 8, view_.cell * 1.25);
    std::map<QChar, Stamp> stamps;
    for (qsizetype index = 0; index < run.symbols.size(); ++index)
        stamps[run.symbols[index]].print(painter, run.positions[index], frame, [&](QPainter& target) {
            target.setFont(font_);
            target.setPen(painter.pen());
            target.drawText(QPointF(), run.symbols[index]);
        });
}

} // namespace triptych::ui
