#include "ui/ghosts/draw/ghosts_page.h"

#include "ui/ghosts/house_edits.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QTreeView>

namespace triptych::ui {

GhostsPage::GhostsPage(HouseDocument& document, QAction* leastSum)
    : document_(document), inPlay_(makeSpinBox(tr("Ghosts in play"), 0, 0)),
      total_(makeLabel({}, LabelRole::Muted)), sum_(makeLabel({}, LabelRole::Muted)),
      error_(makeLabel({}, LabelRole::Error)), table_(new GhostTable(this)),
      sorted_(new QSortFilterProxyModel(this)), view_(new QTreeView) {
    inPlay_->setToolTip(tr("Only the first so many ghosts, or agents of a scenario, are in the house"));
    total_->setWordWrap(false);
    buildTable();
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(inPlay_->accessibleName()));
    row->addWidget(inPlay_, 1);
    row->addWidget(total_);
    QVBoxLayout* column = makePageLayout(this);
    column->addLayout(row);
    column->addWidget(error_);
    column->addWidget(view_, 1);
    sum_->setWordWrap(false);
    sum_->setToolTip(tr("The sum of costs: all arrivals added up"));
    auto* objective = new QHBoxLayout;
    objective->addWidget(makeCheckBox(leastSum), 1);
    objective->addWidget(sum_);
    column->addLayout(objective);

    connect(inPlay_, &QSpinBox::valueChanged, this, &GhostsPage::setInPlay);
    connect(&document, &DocumentBase::changed, this, &GhostsPage::followDocument);
    followDocument();
}

void GhostsPage::buildTable() {
    sorted_->setSourceModel(table_);
    sorted_->setSortRole(GhostTable::sortRole);
    view_->setAccessibleName(tr("Ghost table"));
    view_->setModel(sorted_);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAllColumnsShowFocus(true);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view_->setMinimumHeight(110);
    view_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->header()->setStretchLastSection(false);
    view_->header()->setSectionsMovable(false);
    view_->header()->setMinimumSectionSize(16);
    view_->header()->setSectionResizeMode(QHeaderView::Stretch);
    view_->header()->setSectionResizeMode(GhostTable::Name, QHeaderView::Fixed);
    view_->header()->resizeSection(GhostTable::Name, fontMetrics().horizontalAdvance("5000") + 42);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (isPresenting_)
                    return;
                if (rows.isEmpty())
                    return document_.select(std::nullopt);
                const int ghost = sorted_->mapToSource(rows.front().topLeft()).row();
                document_.select(ghost);
                emit ghostChosen(ghost);
            });
}

void GhostsPage::present(GhostTable::Facts facts) {
    const QScopedValueRollback presenting(isPresenting_, true);
    sum_->setText(facts.playback && !document_.house().ghosts.empty()
                      ? tr("Sum %1").arg(facts.playback->sumOfCosts())
                      : QString());
    table_->present(std::move(facts));
    showSelection();
}

void GhostsPage::showSelection() {
    const auto ghost = document_.selected();
    if (!ghost)
        return view_->clearSelection();
    if (const QModelIndex row = sorted_->mapFromSource(table_->index(*ghost, 0));
        !view_->selectionModel()->isSelected(row)) {
        view_->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect |
                                                          QItemSelectionModel::Rows);
        view_->scrollTo(row);
    }
}

void GhostsPage::setInPlay(int count) {
    const QString refusal = document_.editCurrent(
        tr("Change Ghosts in Play"), [count](ghosts::SavedHouse& saved) { putGhostsInPlay(saved, count); });
    followDocument();
    showMessage(error_, refusal);
}

void GhostsPage::followDocument() {
    const QSignalBlocker quiet(inPlay_);
    inPlay_->setMaximum(document_.currentPuzzle().ghostsInAll());
    setQuietly(inPlay_, document_.house().ghostCount());
    total_->setText(tr("of %1").arg(inPlay_->maximum()));
    showMessage(error_, {});
}

} // namespace triptych::ui
