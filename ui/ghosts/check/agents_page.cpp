#include "ui/ghosts/check/agents_page.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include <utility>

namespace triptych::ui {

AgentsPage::AgentsPage(QAction* follow)
    : sought_(new QLineEdit), error_(makeLabel({}, LabelRole::Error)), table_(new AgentTable(this)),
      sorted_(new QSortFilterProxyModel(this)), view_(new QTreeView) {
    sought_->setAccessibleName(tr("Go to agent"));
    sought_->setPlaceholderText(sought_->accessibleName());
    sought_->setToolTip(tr("Type its number or name, and press Enter (G)"));
    buildTable();
    auto* row = new QHBoxLayout;
    row->addWidget(sought_, 1);
    row->addWidget(makeCheckBox(follow));
    QVBoxLayout* column = makePageLayout(this);
    column->addLayout(row);
    column->addWidget(error_);
    column->addWidget(view_, 1);
    error_->hide();
    connect(sought_, &QLineEdit::returnPressed, this, &AgentsPage::seekTypedAgent);
    connect(sought_, &QLineEdit::textEdited, this, [this] { showRefusal(sought_, error_, {}); });
}

void AgentsPage::buildTable() {
    sorted_->setSourceModel(table_);
    sorted_->setSortRole(AgentTable::sortRole);
    view_->setAccessibleName(tr("Agent table"));
    view_->setModel(sorted_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAllColumnsShowFocus(true);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view_->setMinimumHeight(110);
    view_->setSortingEnabled(true);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->header()->setSectionsMovable(false);
    view_->header()->setMinimumSectionSize(16);
    view_->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!isPresenting_ && !rows.isEmpty())
                    emit agentChosen(sorted_->mapToSource(rows.front().topLeft()).row());
            });
}

void AgentsPage::present(AgentTable::Facts facts, std::optional<int> selected) {
    const QScopedValueRollback presenting(isPresenting_, true);
    const bool hasOther = facts.other != nullptr;
    table_->present(std::move(facts));
    for (const int column : {AgentTable::OtherArrival, AgentTable::Apart})
        view_->setColumnHidden(column, !hasOther);
    if (std::exchange(hadOther_, hasOther) != hasOther)
        view_->sortByColumn(hasOther ? AgentTable::Apart : AgentTable::Delay, Qt::DescendingOrder);
    if (!selected)
        return view_->clearSelection();
    if (const QModelIndex row = sorted_->mapFromSource(table_->index(*selected, 0));
        !view_->selectionModel()->isSelected(row)) {
        view_->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect |
                                                          QItemSelectionModel::Rows);
        view_->scrollTo(row);
    }
}

void AgentsPage::askForAgent() {
    sought_->setFocus();
    sought_->selectAll();
}

void AgentsPage::seekTypedAgent() {
    const QString typed = sought_->text().trimmed();
    for (int ghost = 0; ghost < table_->rowCount({}); ++ghost)
        if (const QString label = table_->index(ghost, AgentTable::Name).data().toString();
            typed == label || typed.toLower().remove(' ') == "agent" + label)
            return emit agentSought(ghost);
    if (!typed.isEmpty())
        showRefusal(sought_, error_, tr("The plan has no agent “%1”.").arg(typed.left(20)));
}

} // namespace triptych::ui
