#include "ui/tiling/draw/family_summary.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace triptych::ui {

FamilySummary::FamilySummary(TilingDocument& document, Tallies& tallies)
    : document_(document), tallies_(&tallies), summary_(makeLabel()), sort_(new QPushButton(tr("Sort"))) {
    sort_->setToolTip(tr("Orders the boards from the most solutions to the fewest"));
    layOutRow(this, {{summary_, 1}, {sort_, 0, Qt::AlignTop}});
    summaryDue_.setSingleShot(true);
    summaryDue_.setInterval(100);
    connect(&summaryDue_, &QTimer::timeout, this, &FamilySummary::sumUp);
    connect(tallies_, &DerivedBase::changed, this,
            [this] { summaryDue_.isActive() ? void() : summaryDue_.start(); });
    connect(&document, &DocumentBase::changed, this, [this] {
        if (isVisible())
            sumUp();
    });
    connect(sort_, &QPushButton::clicked, this, &FamilySummary::sort);
}

void FamilySummary::showEvent(QShowEvent*) {
    tallies_->wantAll(true);
    sumUp();
}

void FamilySummary::hideEvent(QHideEvent*) {
    // The widgets outlive the modes.
    if (tallies_)
        tallies_->wantAll(false);
}

std::vector<int> FamilySummary::easiestFirst() const {
    std::vector<int> order;
    for (int index = 0; index < document_.count(); ++index)
        if (tallies_->value(index))
            order.push_back(index);
    std::ranges::sort(order, std::greater(), [this](int index) {
        const std::string& digits = tallies_->value(index)->digits;
        return std::tuple(digits.size(), std::string_view(digits), -index);
    });
    return order;
}

void FamilySummary::sumUp() {
    std::vector<int> solvable = easiestFirst();
    const auto counted = std::ssize(solvable);
    const auto open =
        std::ranges::count_if(solvable, [this](int index) { return !tallies_->value(index)->isExact; });
    std::erase_if(solvable, [this](int index) { return tallies_->value(index)->digits == "0"; });
    const auto nameOfBoard = [this](int index) {
        const QString name = QString::fromStdString(document_.board(index).name);
        return QString("%1 (%2)").arg(name.isEmpty() ? tr("board %L1").arg(index + 1) : name,
                                      Tallies::inWords(tallies_->value(index).get()));
    };
    QStringList words{
        (tallies_->isBusy() ? tr("So far %L1 of %L2 can be solved.") : tr("%L1 of %L2 can be solved."))
            .arg(solvable.size())
            .arg(counted)};
    if (solvable.size() > 1)
        words << tr("The hardest is %1, and the easiest %2.")
                     .arg(nameOfBoard(solvable.back()), nameOfBoard(solvable.front()));
    if (open > 0)
        words << tr("Not counted to the end: %L1.").arg(open);
    summary_->setText(words.join(' '));
    sort_->setEnabled(!tallies_->isBusy());
}

void FamilySummary::sort() {
    std::vector<SharedBoard> sorted;
    for (const int index : easiestFirst())
        sorted.push_back(document_.state().boards[index]);
    for (int index = 0; index < document_.count(); ++index)
        if (!tallies_->value(index))
            sorted.push_back(document_.state().boards[index]);
    document_.edit(tr("Sort Boards"), [&](BoardList& list) { list.boards = sorted; });
}

} // namespace triptych::ui
