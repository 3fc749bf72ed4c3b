#include "ui/ghosts/draw/catch_table.h"

#include "ui/widgets/boxes.h"
#include "ui/widgets/words.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace triptych::ui {

CatchTable::CatchTable(HouseDocument& document, HouseSolver& solver)
    : document_(document), solver_(solver),
      catches_(
          {.work =
               [](const Solved& solved, const auto& task) {
                   const auto& [house, solution] = solved;
                   const auto steps =
                       hasSolution(solution->status) ? std::optional(solution->plan.steps()) : std::nullopt;
                   Catches found;
                   std::ranges::transform(ghosts::allMistakes, found.begin(), [&](ghosts::Mistake mistake) {
                       return catches(*solved.first, steps, mistake, task.budget);
                   });
                   return found;
               },
           .isReady = [](const Solved& solved) { return solved.second && isProved(solved.second->status); }}),
      table_(new QTreeWidget) {
    table_->setAccessibleName(tr("Mistakes caught"));
    table_->setHeaderLabels({tr("A program’s mistake"), tr("Houses that catch it")});
    table_->setRootIsDecorated(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFocusPolicy(Qt::NoFocus);
    table_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const ghosts::Mistake mistake : ghosts::allMistakes) {
        auto* row = new QTreeWidgetItem(table_, {QString::fromStdString(std::string(nameOf(mistake)))});
        row->setToolTip(0, sentence("the program " + std::string(habitOf(mistake))));
    }
    layOutColumn(this, {table_});
    connect(&document, &DocumentBase::changed, this, &CatchTable::refresh);
    connect(&solver, &DerivedBase::changed, this, &CatchTable::refresh);
    connect(&catches_, &DerivedBase::changed, this, &CatchTable::refresh);
}

void CatchTable::refresh() {
    if (!isVisible())
        return;
    catches_.follow(document_.count(), document_.currentIndex(), [this](int index) {
        return Solved{document_.state().houses[index].house, solver_.answer(index).solution};
    });
    for (std::size_t mistake = 0; mistake < ghosts::allMistakes.size(); ++mistake) {
        QTreeWidgetItem* row = table_->topLevelItem(static_cast<int>(mistake));
        row->setText(1, catchersOf(mistake));
        row->setToolTip(1, row->text(1));
    }
}

QString CatchTable::catchersOf(std::size_t mistake) const {
    QStringList numbers;
    bool isWhole = true;
    for (int index = 0; index < document_.count(); ++index) {
        const auto found = catches_.value(index);
        const auto isCaught = found ? (*found)[mistake] : std::nullopt;
        isWhole = isWhole && isCaught;
        if (isCaught == true)
            numbers << QString::number(index + 1);
    }
    if (!isWhole)
        return numbers.isEmpty() ? tr("none known") : tr("%1, perhaps more").arg(numbers.join(", "));
    return numbers.isEmpty()                                           ? tr("none")
           : numbers.size() == document_.count() && numbers.size() > 1 ? tr("all")
                                                                       : numbers.join(", ");
}

} // namespace triptych::ui
