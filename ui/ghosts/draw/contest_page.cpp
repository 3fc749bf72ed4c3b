#include "ui/ghosts/draw/contest_page.h"

#include "ui/ghosts/draw/generator_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/result_banner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace triptych::ui {

ContestPage::ContestPage(HouseDocument& document)
    : document_(document), summary_(makeLabel({}, LabelRole::Heading)), list_(new QListWidget),
      fileNote_(makeLabel({}, LabelRole::Error)) {
    list_->setAccessibleName(tr("Broken conditions"));
    list_->setToolTip(tr("Choose one to mark its cells alone"));
    list_->setWordWrap(true);
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMinimumHeight(70);
    connect(list_, &QListWidget::itemSelectionChanged, this, &ContestPage::shownMarksChanged);

    auto* generator = new GeneratorForm(document);
    addActions(generator->actions());
    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(summary_);
    column->addWidget(list_, 1);
    column->addWidget(fileNote_);
    column->addWidget(generator);
}

void ContestPage::present(const std::shared_ptr<const HouseSurvey>& survey, Status solved) {
    showMessage(fileNote_, document_.count() <= ghosts::maxContestHouses
                               ? QString()
                               : tr("A contest file holds at most %1 houses, and this one has %2.")
                                     .arg(ghosts::maxContestHouses)
                                     .arg(document_.count()));
    // The old list stays meanwhile, so that it does not flicker under the pencil.
    if (!survey)
        return summary_->setText(tr("Checking…"));
    std::vector<ghosts::BrokenCondition> broken = survey->broken;
    if (solved != Status::Impossible)
        broken.pop_back();
    summary_->setText(broken.size() > 1     ? tr("This house breaks %1 conditions").arg(broken.size())
                      : !broken.empty()     ? tr("This house breaks 1 condition")
                      : hasSolution(solved) ? tr("This house is contest-legal")
                                            : tr("Contest-legal, if it has a plan"));
    list(broken);
}

void ContestPage::list(const std::vector<ghosts::BrokenCondition>& broken) {
    const QSignalBlocker quiet(list_);
    const int chosen = shownMarks();
    const int rows = std::max(1, static_cast<int>(broken.size()));
    while (list_->count() > rows)
        delete list_->takeItem(rows);
    for (int row = 0; row < rows; ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const int bit = broken.empty() ? 0 : HouseSurvey::bitOf(broken[row].condition);
        item->setText(broken.empty()
                          ? tr("Its size, ghosts, border, walls and corridors are as the contest asks.")
                          : QString::fromStdString(broken[row].sentence));
        if (item->data(Qt::UserRole) != bit)
            item->setIcon(iconOf(broken.empty() ? Tone::Proved : Tone::Warning));
        item->setData(Qt::UserRole, bit);
        item->setSelected(bit != 0 && bit == chosen);
    }
}

int ContestPage::shownMarks() const {
    constexpr int all = ~0;
    if (!isVisible())
        return 0;
    const QList<QListWidgetItem*> chosen = list_->selectedItems();
    return chosen.isEmpty() ? all : chosen.front()->data(Qt::UserRole).toInt();
}

} // namespace triptych::ui
