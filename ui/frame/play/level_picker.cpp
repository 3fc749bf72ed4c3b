#include "ui/frame/play/level_picker.h"

#include "ui/frame/play/stars.h"
#include "ui/widgets/icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>
#include <utility>

namespace triptych::ui {
namespace {

constexpr int cardGap = 5;
constexpr int cardPadding = 10;
constexpr int cardPictureHeight = 92;
constexpr int linesOfIdea = 3;

QPixmap pictureOfCard(const LevelPicker::Card& card, QSize size, double ratio, const Theme& theme) {
    const QString key = QString("level %1 %2 %3 %4")
                            .arg(card.thumbnailKey)
                            .arg(size.width())
                            .arg(ratio)
                            .arg(int{theme.isDark});
    QPixmap picture;
    if (!card.thumbnail || QPixmapCache::find(key, &picture))
        return picture;
    picture = paintPixmap(size, ratio, [&](QPainter& painter) {
        card.thumbnail()(painter, QRectF(QPointF(), size).adjusted(2, 2, -2, -2), theme);
    });
    QPixmapCache::insert(key, picture);
    return picture;
}

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(LevelPicker& picker) : QStyledItemDelegate(&picker), picker_(picker) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return picker_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const LevelPicker::Card& card = picker_.card(index.row());
        const Theme theme = Theme::current();
        const bool isChosen = index == picker_.currentIndex();
        const bool isPointedAt = option.state.testFlag(QStyle::State_MouseOver);
        const QRect frame = option.rect.adjusted(cardGap, cardGap, -cardGap, -cardGap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(isChosen || isPointedAt ? theme.accent : theme.border, isChosen ? 2 : 1));
        painter->setBrush(isChosen ? mix(theme.canvas, theme.accent, 0.09) : theme.canvas);
        painter->drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);

        QRect rest = frame.adjusted(cardPadding, cardPadding - 2, -cardPadding, 0);
        const auto take = [&rest](int height, int gap) {
            const QRect part(rest.topLeft(), QSize(rest.width(), height));
            rest.setTop(rest.top() + height + gap);
            return part;
        };
        const QRect picture = take(cardPictureHeight, 5);
        painter->drawPixmap(picture.topLeft(),
                            pictureOfCard(card, picture.size(), picker_.devicePixelRatio(), theme));
        const int line = option.fontMetrics.lineSpacing();
        const auto write = [&](const QRect& area, const QString& text) {
            painter->drawText(area, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        };
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme.text);
        write(take(line, 2), card.title);
        painter->setFont(option.font);
        painter->setPen(theme.mutedText);
        painter->drawText(take(linesOfIdea * line, 2), Qt::TextWordWrap, card.idea);
        QRect footer = take(line + 2, 0);
        if (card.stars)
            footer.setLeft(footer.left() + qRound(paintStars(*painter, footer, *card.stars)) + 5);
        painter->setPen(theme.text);
        write(footer, card.result);
        painter->restore();
    }

private:
    const LevelPicker& picker_;
};

} // namespace

LevelPicker::LevelPicker(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Levels"));
    setProperty("role", "bare");
    setProperty("usesArrowKeys", true);
    setItemDelegate(new CardPainter(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setViewportMargins(cardGap, cardGap, 0, cardGap);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(30);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    fitCardsToWidth();
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit picked(index.row()); });
    hide();
}

void LevelPicker::present(std::vector<Card> cards) {
    cards_ = std::move(cards);
    for (int row = 0; row < std::ssize(cards_); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(cards_[row].title);
        entry->setData(Qt::AccessibleDescriptionRole, cards_[row].idea + ' ' + cards_[row].result);
    }
    viewport()->update();
}

void LevelPicker::fitCardsToWidth() {
    const int room = viewport()->width() - 2;
    const int narrowest = 12 * fontMetrics().height() + 2 * (cardGap + cardPadding) - 10;
    setGridSize({std::max(room / std::max(room / narrowest, 1), 1),
                 cardPictureHeight + (linesOfIdea + 2) * fontMetrics().lineSpacing() +
                     2 * (cardGap + cardPadding) + 7});
}

void LevelPicker::resizeEvent(QResizeEvent* event) {
    fitCardsToWidth();
    QListWidget::resizeEvent(event);
    scrollTo(currentIndex());
}

void LevelPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        emit picked(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace triptych::ui
