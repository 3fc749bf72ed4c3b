#include "ui/ghosts/draw/contest_page.h"

#include "ui/ghosts/draw/catch_table.h"
#include "ui/ghosts/draw/house_survey.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/result_banner.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <set>

namespace triptych::ui {

ContestPage::ContestPage(HouseDocument& document, HouseSolver& solver, QWidget* generator)
    : document_(document), solver_(solver), summary_(makeLabel({}, LabelRole::Heading)),
      remark_(makeLabel({}, LabelRole::Muted)), list_(new QListWidget) {
    list_->setAccessibleName(tr("Broken conditions"));
    list_->setToolTip(tr("Choose one to go to its house and mark its cells alone"));
    list_->setWordWrap(true);
    list_->setIconSize({16, 16});
    list_->setLayoutMode(QListView::Batched);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMinimumHeight(96);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] { goTo(list_->currentRow()); });

    auto* exportBoth = new QPushButton(icon("export"), tr("Export the .in and the .ans…"));
    connect(exportBoth, &QPushButton::clicked, this, &ContestPage::exportRequested);
    layOutPage(this, {generator,
                      makeRule(),
                      summary_,
                      remark_,
                      {list_, 1},
                      new CatchTable(document, solver),
                      exportBoth,
                      spacer()});
    list_->hide();

    connect(&document, &DocumentBase::changed, this, &ContestPage::refresh);
    connect(&solver, &DerivedBase::changed, this, &ContestPage::refresh);
    connect(&audit_, &DerivedBase::changed, this, &ContestPage::refresh);
}

/// Takes every house for impossible, so that the page need only drop that line where it is not so.
ContestPage::Audit::Rules ContestPage::auditRules() {
    return {
        .work =
            [](const std::vector<ghosts::SharedHouse>& houses, const Audit::Task& task) {
                std::vector<Breach> breaches;
                for (int index = 0; index < std::ssize(houses) && !task.budget.expired(); ++index)
                    for (const auto& [condition, sentence, cells] :
                         ghosts::brokenConditions(*houses[index], Status::Impossible))
                        breaches.push_back({index,
                                            {condition,
                                             sentence,
                                             {cells.begin(), cells.begin() + (cells.empty() ? 0 : 1)}}});
                return breaches;
            },
        .pause = std::chrono::milliseconds(60),
        .isTimed = false,
        .bytes = [](const auto&,
                    const std::vector<Breach>& breaches) { return 4 * sizeof(Breach) * breaches.size(); }};
}

void ContestPage::showEvent(QShowEvent*) {
    refresh();
    emit shownMarksChanged();
}

void ContestPage::hideEvent(QHideEvent*) {
    emit shownMarksChanged();
}

void ContestPage::refresh() {
    if (!isVisible())
        return;
    std::vector<ghosts::SharedHouse> houses;
    std::ranges::transform(document_.state().houses, std::back_inserter(houses), &ghosts::SavedHouse::house);
    const auto found = audit_.of(houses);
    // The old list stays meanwhile, so that it does not flicker under the pencil.
    if (!found)
        return summary_->setText(tr("Checking…"));

    std::vector<Breach> breaches;
    if (document_.count() > ghosts::maxContestHouses)
        breaches.push_back(
            {.broken = {.sentence = tr("A contest file holds at most %1 houses, and this one has %2.")
                                        .arg(ghosts::maxContestHouses)
                                        .arg(document_.count())
                                        .toStdString()}});
    std::ranges::copy_if(*found, std::back_inserter(breaches), [this](const Breach& breach) {
        const auto solution = solver_.answer(*breach.house).solution;
        return breach.broken.condition != ghosts::Condition::Solvable ||
               (solution && solution->status == Status::Impossible);
    });
    list(std::move(breaches));
    showSummary();
}

void ContestPage::list(std::vector<Breach> breaches) {
    constexpr std::size_t mostListed = 200;
    const QSignalBlocker quiet(list_);
    const auto identityOf = [](const Breach& breach) {
        return std::pair(breach.house.value_or(-1), breach.broken.condition);
    };
    const bool hasChoice = !list_->selectedItems().isEmpty();
    const auto chosen = identityOf(hasChoice ? listed_[list_->currentRow()] : Breach());
    listed_ = std::move(breaches);
    const int rows = static_cast<int>(std::min(listed_.size(), mostListed));
    while (list_->count() > rows)
        delete list_->takeItem(rows);
    list_->clearSelection();
    list_->setVisible(rows > 0);
    for (int row = 0; row < rows; ++row) {
        const Breach& breach = listed_[row];
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(iconOf(Tone::Warning), {}, list_);
        const QString sentence = QString::fromStdString(breach.broken.sentence);
        item->setText(breach.house ? QString("%1: %2").arg(document_.titleOf(*breach.house), sentence)
                                   : sentence);
        if (hasChoice && chosen == identityOf(breach) && breach.house == document_.currentIndex())
            list_->setCurrentItem(item);
    }
}

void ContestPage::showSummary() {
    std::set<int> illegal;
    for (const Breach& breach : listed_)
        if (breach.house)
            illegal.insert(*breach.house);
    int unproved = 0;
    for (int index = 0; index < document_.count(); ++index) {
        const auto solution = solver_.answer(index).solution;
        unproved += solution && solution->status != Status::Unknown ? 0 : 1;
    }
    summary_->setText(listed_.size() > 1 ? tr("The file has %L1 breaches").arg(listed_.size())
                      : !listed_.empty() ? tr("The file has 1 breach")
                      : unproved > 0     ? tr("Contest-legal, if every house has a plan")
                                         : tr("The file is contest-legal"));
    QStringList remarks{listed_.empty()
                            ? tr("Sizes, ghosts, borders, walls and corridors are as the contest asks.")
                            : tr("Legal houses: %L1 of %L2.")
                                  .arg(document_.count() - std::ssize(illegal))
                                  .arg(document_.count())};
    if (unproved > 0)
        remarks.append(tr("Not solved yet: %L1.").arg(unproved));
    if (list_->count() < std::ssize(listed_))
        remarks.append(tr("The first %1 breaches are listed.").arg(list_->count()));
    remark_->setText(remarks.join(' '));
}

void ContestPage::goTo(int row) {
    if (row >= 0 && list_->item(row)->isSelected()) {
        const Breach breach = listed_[row];
        if (breach.house && *breach.house < document_.count())
            document_.setCurrentIndex(*breach.house);
        for (const Cell place : breach.broken.cells)
            emit placeChosen(place);
    }
    emit shownMarksChanged();
}

int ContestPage::shownMarks() const {
    constexpr int all = ~0;
    if (!isVisible())
        return 0;
    return list_->selectedItems().isEmpty()
               ? all
               : HouseSurvey::bitOf(listed_[list_->currentRow()].broken.condition);
}

} // namespace triptych::ui
