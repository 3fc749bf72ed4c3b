#include "ui/widgets/bar_list.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace triptych::ui {
namespace {

int barRowHeight(const QFontMetrics& metrics) {
    return metrics.height() + 7;
}

void paintBarStripes(QPainter& painter, const QRectF& track, const BarList::Bar& bar, const Theme& theme) {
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
    painter.setOpacity(1);
}

/// One of `bars`, whose labels and values decide where its own go.
void paintBar(QPainter& painter, const QRectF& row, const std::vector<BarList::Bar>& bars, std::size_t index,
              QFont font, const Theme& theme) {
    const BarList::Bar& bar = bars[index];
    font.setBold(true);
    const auto widest = [&, metrics = QFontMetricsF(font)](QString BarList::Bar::* text) {
        double width = 0;
        for (const BarList::Bar& each : bars)
            width = std::max(width, metrics.horizontalAdvance(each.*text));
        return width;
    };
    const double labelWidth = std::min(widest(&BarList::Bar::label), row.width() / 2);
    font.setBold(bar.standsOut);
    painter.setFont(font);
    painter.setPen(bar.standsOut ? theme.text : theme.mutedText);
    painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(bar.label, Qt::ElideRight, labelWidth + 1));
    const double inset = 0.21 * row.height();
    QRectF track = row.adjusted(labelWidth + 8, inset, -widest(&BarList::Bar::value) - 6, -inset);
    track.setWidth(std::max(3.0, track.width() * bar.length));
    painter.drawText(QRectF(QPointF(track.right() + 6, row.top()), row.bottomRight()),
                     Qt::AlignVCenter | Qt::TextDontClip, bar.value);
    paintBarStripes(painter, track, bar, theme);
}

class BarPainter : public QStyledItemDelegate {
public:
    explicit BarPainter(BarList* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, barRowHeight(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme theme = Theme::current();
        const QRectF row = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state & QStyle::State_Selected    ? QBrush(withAlpha(theme.accent, 0.18))
                          : option.state & QStyle::State_MouseOver ? QBrush(withAlpha(theme.text, 0.07))
                                                                   : QBrush());
        painter->drawRoundedRect(row, 5, 5);

        paintBar(*painter, row.adjusted(5, 0, -5, 0), list_->bars(), index.row(), option.font, theme);
        painter->restore();
    }

private:
    const BarList* list_;
};

} // namespace

Chart barsChart(const QString& name, std::vector<BarList::Bar> bars, Chart::Role role) {
    constexpr double linesOfABar = 1.2;
    const auto count = static_cast<double>(bars.size());
    const auto rowHeight = [count](const ChartView& view) {
        return std::min(linesOfABar * view.line, view.area.height() / count);
    };
    const auto shown = std::make_shared<const std::vector<BarList::Bar>>(std::move(bars));
    return {name,
            [shown, rowHeight](QPainter& painter, ChartView view) {
                QRectF row(view.area.topLeft(), QSizeF(view.area.width(), rowHeight(view)));
                view.line = std::min(view.line, 1.1 * row.height());
                for (std::size_t index = 0; index < shown->size(); ++index, row.translate(0, row.height()))
                    paintBar(painter, row, *shown, index, view.font(), view.theme);
            },
            [shown, rowHeight](const ChartView& view, QPointF point) {
                const double index = (point.y() - view.area.top()) / rowHeight(view);
                return ChartSpot{.words = index >= 0 && index < static_cast<double>(shown->size())
                                              ? (*shown)[static_cast<std::size_t>(index)].toolTip
                                              : QString()};
            },
            role, linesOfABar * count};
}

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

BarList* makeReadOnlyBars(const QString& name) {
    auto* list = new BarList(name);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::NoFocus);
    list->setAttribute(Qt::WA_TransparentForMouseEvents);
    return list;
}

void BarList::present(std::vector<Bar> bars) {
    if (bars != bars_) {
        clear();
        bars_ = std::move(bars);
        for (const Bar& bar : bars_)
            (new QListWidgetItem(bar.label + ": " + bar.value, this))->setToolTip(bar.toolTip);
        setFixedHeight(count() * barRowHeight(fontMetrics()));
    }
    clearSelection();
}

} // namespace triptych::ui
