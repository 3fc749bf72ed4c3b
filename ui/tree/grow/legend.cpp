#include "ui/tree/grow/legend.h"

#include <QPainter>

namespace triptych::ui {
namespace {

constexpr int swatchWidth = 4;

} // namespace

Legend::Legend() {
    setAccessibleName(tr("Legend"));
}

void Legend::setColouring(Colouring colouring, bool marksNew) {
    colouring_ = colouring;
    marksNew_ = marksNew;
    setAccessibleDescription(tr("From %1 to %2").arg(ends().first, ends().second));
    update();
}

QSize Legend::sizeHint() const {
    return {fontMetrics().horizontalAdvance(tr("young") + tr("old") + tr("fruit") + tr("new")) + 160, 24};
}

std::pair<QString, QString> Legend::ends() const {
    switch (colouring_) {
    case Colouring::Age: return {tr("young"), tr("old")};
    case Colouring::Light: return {tr("shade"), tr("full sun")};
    case Colouring::Food: break;
    }
    return {tr("none"), tr("can grow")};
}

void Legend::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    const TreeInks inks(colouring_, theme);
    QPainter painter(this);
    int x = 10;
    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, text);
        x += fontMetrics().horizontalAdvance(text) + 5;
    };
    const auto swatch = [&](const QColor& colour, int width) {
        painter.fillRect(x, height() / 2 - 5, width, 10, colour);
        x += width;
    };

    write(ends().first, theme.mutedText);
    for (int level = 0; level < TreeInks::levels; ++level)
        swatch(inks.colours[level], swatchWidth);
    x += 5;
    write(ends().second, theme.mutedText);
    if (colouring_ == Colouring::Age) {
        x += 8;
        write("O", inks.colours[TreeInks::fruit]);
        write(tr("fruit"), theme.mutedText);
    }
    if (marksNew_) {
        x += 8;
        swatch(inks.fresh, 10);
        x += 5;
        write(tr("new"), theme.mutedText);
    }
}

} // namespace triptych::ui
