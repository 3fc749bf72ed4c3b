#include "ui/widgets/bar_list.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace triptych::ui {
namespace {

int barRowHeight(const QFontMetrics& metrics) {
    return metrics.height() + 7;
}

class BarPainter : public QStyledItemDelegate {
public:
    explicit BarPainter(BarList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, barRowHeight(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const BarList::Bar& bar = list_->bars()[index.row()];
        const Theme theme = Theme::current();
        const QRectF row = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state & QStyle::State_Selected    ? QBrush(withAlpha(theme.accent, 0.18))
                          : option.state & QStyle::State_MouseOver ? QBrush(withAlpha(theme.text, 0.07))
                                                                   : QBrush());
        painter->drawRoundedRect(row, 5, 5);

        QFont font = option.font;
        font.setBold(true);
        const QFontMetrics metrics(font);
        const double labelWidth = std::min<double>(widest(metrics, &BarList::Bar::label), row.width() / 2);
        const QRectF inner = row.adjusted(5, 0, -5, 0);
        font.setBold(bar.standsOut);
        painter->setFont(font);
        painter->setPen(bar.standsOut ? theme.text : theme.mutedText);
        painter->drawText(
            inner, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(bar.label, Qt::ElideRight, qRound(labelWidth) + 1));

        QRectF track = inner.adjusted(labelWidth + 8, 5, -widest(metrics, &BarList::Bar::value) - 6, -5);
        track.setWidth(std::max(3.0, track.width() * bar.length));
        painter->drawText(QRectF(QPointF(track.right() + 6, inner.top()), row.bottomRight()),
                          Qt::AlignVCenter, bar.value);
        paintStripes(*painter, track, bar, theme);
        painter->restore();
    }

private:
    int widest(const QFontMetrics& metrics, QString BarList::Bar::* text) const {
        int width = 0;
        for (const BarList::Bar& bar : list_->bars())
            width = std::max(width, metrics.horizontalAdvance(bar.*text));
        return width;
    }

    static void paintStripes(QPainter& painter, const QRectF& track, const BarList::Bar& bar,
                             const Theme& theme) {
        const QList<QColor> colours = bar.colours.isEmpty() ? QList{theme.mutedText} : bar.colours;
        QLinearGradient stripes(track.topLeft(), track.bottomLeft());
        const auto count = static_cast<double>(colours.size());
        for (int stripe = 0; stripe < colours.size(); ++stripe) {
            stripes.setColorAt(stripe / count, colours[stripe]);
            stripes.setColorAt((stripe + 0.99) / count, colours[stripe]);
        }
        painter.setOpacity(bar.standsOut ? 1 : 0.62);
        painter.setPen(bar.standsOut ? QPen(theme.text, 1.2) : QPen(Qt::NoPen));
        painter.setBrush(stripes);
        painter.drawRoundedRect(track, 3, 3);
    }

    const BarList* list_;
};

} // namespace

BarList::BarList(const QString& name) {
    setAccessibleName(name);
    setProperty("role", "bare");
    setItemDelegate(new BarPainter(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setFixedHeight(0);
    for (const auto choice : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, choice, this, [this](const QModelIndex& row) { emit barChosen(row.row()); });
}

void BarList::present(std::vector<Bar> bars, int chosen) {
    if (bars != bars_) {
        clear();
        bars_ = std::move(bars);
        for (const Bar& bar : bars_)
            (new QListWidgetItem(bar.label + ": " + bar.value, this))->setToolTip(bar.toolTip);
        setFixedHeight(count() * barRowHeight(fontMetrics()));
    }
    if (chosen < 0 || chosen >= count())
        clearSelection();
    else if (selectedItems().isEmpty() || !hasFocus())
        setCurrentRow(chosen, QItemSelectionModel::ClearAndSelect);
}

} // namespace triptych::ui
