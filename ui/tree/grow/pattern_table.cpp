#include "ui/tree/grow/pattern_table.h"

#include "core/tree/history.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace triptych::ui {
namespace {

constexpr int parentSymbolRole = Qt::UserRole;
constexpr int patternRowHeight = 42;

class PatternDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme theme = Theme::current();
        const int weight = index.data().toInt();
        const QColor faint = mix(theme.mutedText, theme.canvas, 0.65);
        painter->save();
        if (weight > 0)
            painter->fillRect(option.rect, mix(theme.canvas, theme.success, 0.16));

        QFont font = monospaceFont();
        font.setPixelSize(13);
        font.setBold(true);
        painter->setFont(font);
        const Cell offset = tree::neighbours[index.column()];
        const QPointF half(offset.x * 4, offset.y * -6.5);
        const QRectF picture = QRectF(option.rect).adjusted(0, 0, -8, -6);
        painter->setPen(weight > 0 ? theme.mutedText : faint);
        painter->drawText(picture.translated(-half), Qt::AlignCenter,
                          index.data(parentSymbolRole).toString());
        painter->setPen(weight > 0 ? theme.success : faint);
        painter->drawText(picture.translated(half), Qt::AlignCenter,
                          QChar(tree::symbolOf(tree::allGlyphs[index.row()])));

        painter->setFont(option.font);
        painter->setPen(theme.text);
        if (weight > 0)
            painter->drawText(option.rect.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignBottom,
                              QString::number(weight));
        painter->setPen(QPen(theme.accent, 2));
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override {
        QSpinBox* editor = makeSpinBox(PatternTable::tr("Weight"), 0, tree::Pattern::maxWeight);
        editor->setParent(parent);
        editor->setButtonSymbols(QSpinBox::NoButtons);
        editor->setKeyboardTracking(true);
        editor->setAlignment(Qt::AlignCenter);
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override {
        editor->setGeometry(option.rect);
    }
};

} // namespace

PatternTable::PatternTable() : QTableWidget(tree::allGlyphs.size(), tree::neighbours.size()) {
    setAccessibleName(tr("Patterns"));
    setProperty("usesArrowKeys", true);
    setItemDelegate(new PatternDelegate(this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalHeaderLabels({"↖", "↑", "↗", "←", "→", "↙", "↓", "↘"});
    horizontalHeader()->setMinimumSectionSize(20);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setFixedHeight(rowCount() * patternRowHeight + fontMetrics().height() + 10);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            auto* cell = new QTableWidgetItem;
            const Cell offset = tree::neighbours[column];
            cell->setToolTip(tr("Offshoot %1 at (%2, %3)")
                                 .arg(tree::symbolOf(tree::allGlyphs[row]))
                                 .arg(offset.x)
                                 .arg(offset.y));
            cell->setData(Qt::AccessibleDescriptionRole, cell->toolTip());
            setItem(row, column, cell);
        }
    }
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* cell) {
        emit patternEdited({tree::neighbours[cell->column()], tree::allGlyphs[cell->row()],
                            cell->data(Qt::EditRole).toInt()});
    });
}

void PatternTable::present(const tree::Species& species, tree::Glyph parent) {
    const QSignalBlocker quiet(this);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            item(row, column)
                ->setData(Qt::EditRole,
                          species.weightOf(parent, tree::neighbours[column], tree::allGlyphs[row]));
            item(row, column)->setData(parentSymbolRole, QChar(tree::symbolOf(parent)));
        }
    }
}

} // namespace triptych::ui
