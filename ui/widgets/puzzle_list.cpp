#include "ui/widgets/puzzle_list.h"

#include "core/common/saved_file.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace triptych::ui {

PuzzleList::PuzzleList(const QString& noun, const QStringList& headings, int maxPuzzles,
                       std::function<Row(int)> rowOf)
    : rowOf_(std::move(rowOf)), view_(new QTreeWidget), name_(new QLineEdit), maxPuzzles_(maxPuzzles),
      edits_{makeAction(this, "add", tr("Add %1").arg(noun), Qt::ALT | Qt::Key_Insert),
             makeAction(this, "duplicate", tr("Duplicate %1").arg(noun), Qt::CTRL | Qt::Key_D),
             makeAction(this, "up", tr("Move %1 Up").arg(noun), Qt::ALT | Qt::Key_Up),
             makeAction(this, "down", tr("Move %1 Down").arg(noun), Qt::ALT | Qt::Key_Down),
             makeAction(this, "delete", tr("Delete %1").arg(noun), Qt::ALT | Qt::Key_Delete)},
      rename_(makeAction(this, {}, tr("Name This %1").arg(noun), Qt::Key_F2)),
      copy_(
          makeAction(this, {}, tr("Copy %1 for Another Window").arg(noun), Qt::CTRL | Qt::SHIFT | Qt::Key_D)),
      solveAll_(makeAction(this, {}, tr("Solve All"), Qt::CTRL | Qt::SHIFT | Qt::Key_Return)) {
    view_->setAccessibleName(tr("%1 list").arg(noun));
    setHeadings(headings);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAllColumnsShowFocus(true);
    view_->setMinimumHeight(110);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view_->header()->setMinimumSectionSize(25);
    view_->header()->setSectionsMovable(false);
    connect(view_, &QTreeWidget::currentItemChanged, this, [this] {
        if (const int row = view_->currentIndex().row(); row >= 0)
            emit currentChosen(row);
    });
    connect(rename_, &QAction::triggered, this, [this] {
        emit wanted();
        name_->setFocus();
        name_->selectAll();
    });

    name_->setAccessibleName(tr("%1 name").arg(noun));
    name_->setPlaceholderText(tr("Name this %1").arg(noun.toLower()));
    name_->setMaxLength(longestPuzzleName);
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        name_->setModified(false);
        emit renameRequested(name_->text().simplified());
    });

    rowsDue_.setSingleShot(true);
    rowsDue_.setInterval(250);
    connect(&rowsDue_, &QTimer::timeout, this, &PuzzleList::showRows);

    connect(solveAll_, &QAction::triggered, this, &PuzzleList::solveAllRequested);
    connect(copy_, &QAction::triggered, this, [this] {
        commitTyping();
        emit copyRequested();
    });
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addActions({rename_, copy_});
    QBoxLayout* buttons = makeRow({}, 2);
    for (std::size_t index = 0; index < edits_.size(); ++index) {
        QAction* action = edits_[index];
        QToolButton* button = makeToolButton(action);
        buttons->addWidget(button);
        if (static_cast<ListEdit>(index) >= ListEdit::MoveUp)
            buttonsForSeveral_.append(button);
        connect(action, &QAction::triggered, this, [this, index, action] {
            commitTyping();
            emit editRequested(static_cast<ListEdit>(index), action->iconText());
        });
    }
    buttons->addStretch();
    buttons->addWidget(buttonsForSeveral_.emplace_back(makeButton(solveAll_)));

    layOutColumn(this, {name_, {view_, 1}, buttons});
}

QList<QAction*> PuzzleList::commands() const {
    return QList<QAction*>(edits_.begin(), edits_.end()) << nullptr << rename_ << copy_ << solveAll_;
}

void PuzzleList::setHeadings(const QStringList& headings) {
    view_->setHeaderLabels(headings);
    for (int column = 0; column < headings.size(); ++column)
        view_->setColumnHidden(column, headings[column].isEmpty());
}

void PuzzleList::refresh(int count, int current) {
    constexpr int shortList = 30;
    const bool hasMoved = count != count_ || current != current_;
    count_ = count;
    current_ = current;
    enableActions();
    if (const QString name = rowOf_(current).name;
        (hasMoved || !name_->isModified()) && name != name_->text())
        name_->setText(name);
    if (hasMoved || count <= shortList)
        showRows();
    else if (!rowsDue_.isActive())
        rowsDue_.start();
}

void PuzzleList::showRows() {
    const QSignalBlocker quiet(view_);
    // Fitted columns would measure every row again for each cell that changes.
    view_->header()->setSectionResizeMode(QHeaderView::Fixed);
    while (view_->topLevelItemCount() > count_)
        delete view_->takeTopLevelItem(view_->topLevelItemCount() - 1);
    const int columns = view_->columnCount() - view_->header()->hiddenSectionCount();
    const int nameWidth = columns > 5 ? 56 : columns > 2 ? 104 : 156;
    for (int index = 0; index < count_; ++index) {
        QTreeWidgetItem* item =
            index < view_->topLevelItemCount() ? view_->topLevelItem(index) : new QTreeWidgetItem(view_);
        Row row = rowOf_(index);
        if (!row.name.isEmpty())
            row.columns.front() += "  " + fontMetrics().elidedText(row.name, Qt::ElideRight, nameWidth);
        item->setToolTip(0, row.name.isEmpty() ? QString() : "<p>" + row.name.toHtmlEscaped());
        for (int column = 0; column < row.columns.size(); ++column)
            item->setText(column, row.columns[column]);
        if (const QString tone = iconNameOf(row.tone); item->data(0, Qt::UserRole) != tone) {
            item->setData(0, Qt::UserRole, tone);
            item->setIcon(0, iconOf(row.tone));
        }
    }
    view_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (view_->currentIndex().row() != current_ || view_->selectedItems().isEmpty())
        view_->setCurrentItem(view_->topLevelItem(current_));
    emit refreshed();
}

void PuzzleList::enableActions() {
    const auto allow = [this](ListEdit edit, bool possible) {
        edits_[static_cast<int>(edit)]->setEnabled(possible);
    };
    allow(ListEdit::Add, count_ < maxPuzzles_);
    allow(ListEdit::Duplicate, count_ < maxPuzzles_);
    allow(ListEdit::MoveUp, current_ > 0);
    allow(ListEdit::MoveDown, current_ + 1 < count_);
    allow(ListEdit::Delete, count_ > 1);
    for (QWidget* button : std::as_const(buttonsForSeveral_))
        button->setVisible(count_ > 1);
}

} // namespace triptych::ui
