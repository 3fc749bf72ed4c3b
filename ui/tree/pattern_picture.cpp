#include "ui/tree/pattern_picture.h"

#include "core/tree/plot.h"
#include "ui/tree/colouring.h"
#include "ui/widgets/shapes.h"

#include <QPainter>
#include <QtEvents>

namespace triptych::ui {
namespace {

/// Where each offshoot's slot lies in its tile, so that the slanted ones lean the way that they stand.
constexpr std::array<Cell, tree::allGlyphs.size()> slotPlaces{{{0, 1}, {0, 0}, {1, 0}, {1, 1}}};

bool isOnParent(Cell cursor) {
    return cursor.x / 2 == 1 && cursor.y / 2 == 1;
}

/// As a stroke, which looks the same in every font.
void drawGlyphStroke(QPainter& painter, const QRectF& box, tree::Glyph glyph, const QColor& colour,
                     double width) {
    const std::array<QLineF, 4> strokes{
        {{0, -1, 0, 1}, {-0.6, -1, 0.6, 1}, {0.6, -1, -0.6, 1}, {-0.8, 0.7, 0.8, 0.7}}};
    const QLineF stroke = strokes[static_cast<int>(glyph)];
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(box.center() + stroke.p1() * box.height() * 0.27,
                     box.center() + stroke.p2() * box.height() * 0.27);
}

} // namespace

PatternPicture::PatternPicture(bool isEditable) : isEditable_(isEditable) {
    const int side = (isEditable ? 12 : 10) * fontMetrics().height();
    setFixedSize(side, side);
    setAccessibleName(tr("Patterns"));
    if (!isEditable)
        return;
    setAccessibleDescription(tr("The arrows choose an offshoot, and Space switches it on or off."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setProperty("usesArrowKeys", true);
}

void PatternPicture::present(tree::Glyph parent, std::vector<tree::Pattern> patterns,
                             std::optional<Moment> moment) {
    parent_ = parent;
    patterns_ = std::move(patterns);
    moment_ = moment;
    update();
}

PatternPicture::Slot PatternPicture::currentSlot() const {
    return {{cursor_.x / 2 - 1, 1 - cursor_.y / 2},
            static_cast<tree::Glyph>(std::ranges::find(slotPlaces, Cell{cursor_.x % 2, cursor_.y % 2}) -
                                     slotPlaces.begin())};
}

QRectF PatternPicture::tileOf(Cell offset) const {
    const double side = width() / 3.0;
    return QRectF((offset.x + 1) * side, (1 - offset.y) * side, side, side).adjusted(2, 2, -2, -2);
}

QRectF PatternPicture::frameOf(Slot slot) const {
    const QRectF tile = tileOf(slot.offset).adjusted(1, 1, -1, -1);
    const Cell place = slotPlaces[static_cast<int>(slot.offshoot)];
    return QRectF(tile.topLeft() + QPointF(place.x, place.y) * tile.width() / 2, tile.size() / 2)
        .adjusted(1, 1, -1, -1);
}

void PatternPicture::paintEvent(QPaintEvent*) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell offset : tree::neighbours) {
        painter.setPen(theme.border);
        painter.setBrush(theme.canvas);
        painter.drawRoundedRect(tileOf(offset), 6, 6);
        for (const tree::Glyph offshoot : tree::allGlyphs)
            paintSlot(painter, {offset, offshoot});
    }
    drawGlyphStroke(painter, tileOf({}).adjusted(-8, -8, 8, 8), parent_, barkOf(theme), 6);
}

void PatternPicture::paintSlot(QPainter& painter, Slot slot) const {
    const Theme theme = Theme::current();
    const QRectF frame = frameOf(slot);
    const auto pattern = std::ranges::find(
        patterns_, slot, [](const tree::Pattern& each) { return Slot{each.offset, each.offshoot}; });
    const bool exists = pattern != patterns_.end();
    const bool isFree =
        exists && (!moment_ || (moment_->freePatterns >> (pattern - patterns_.begin()) & 1) != 0);
    const bool isPicked = moment_ && moment_->picked == slot;
    if (!exists && !isEditable_)
        return;
    const bool isCurrent = isEditable_ && slot == currentSlot();
    painter.setPen(isCurrent ? QPen(theme.accent, hasFocus() ? 2 : 1) : QPen(Qt::NoPen));
    painter.setBrush(isPicked ? theme.accent
                     : isFree ? mix(theme.canvas, theme.success, 0.22)
                              : QColor(Qt::transparent));
    painter.drawRoundedRect(frame, 4, 4);
    drawGlyphStroke(painter, frame, slot.offshoot,
                    isPicked ? theme.onAccent
                    : isFree ? theme.success
                             : mix(theme.canvas, theme.mutedText, exists ? 0.7 : 0.3),
                    isFree ? 2.5 : 1.5);
    if (isFree && pattern->weight > 1) {
        QFont small = font();
        small.setPixelSize(qRound(frame.height() * 0.38));
        painter.setFont(small);
        painter.setPen(isPicked ? theme.onAccent : theme.text);
        painter.drawText(frame.adjusted(1, 0, -1, 0),
                         Qt::AlignTop |
                             (slot.offshoot == tree::Glyph::Right ? Qt::AlignLeft : Qt::AlignRight),
                         QString::number(pattern->weight));
    }
}

void PatternPicture::moveCursor(Cell place) {
    if (!Size{6, 6}.contains(place) || isOnParent(place))
        return;
    cursor_ = place;
    update();
    emit currentSlotChanged();
}

void PatternPicture::mousePressEvent(QMouseEvent* event) {
    const Cell place{static_cast<int>(event->position().x() * 6 / width()),
                     static_cast<int>(event->position().y() * 6 / height())};
    if (!isEditable_)
        return;
    moveCursor(place);
    if (cursor_ == place && event->button() == Qt::LeftButton)
        emit slotToggled();
}

bool PatternPicture::event(QEvent* event) {
    // The timeline has a shortcut on Space.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PatternPicture::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        return emit slotToggled();
    const auto direction = directionOfKey(event->key());
    if (!direction)
        return QWidget::keyPressEvent(event);
    Cell next = cursor_ + *direction;
    while (isOnParent(next))
        next = next + *direction;
    moveCursor(next);
}

} // namespace triptych::ui
