#include "ui/ghosts/draw/house_list_page.h"

#include "ui/ghosts/house_edits.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>

namespace triptych::ui {

HouseListPage::HouseListPage(HouseDocument& document, HouseSolver& solver, HouseSolver& sumSolver)
    : document_(document),
      list_(new PuzzleList(tr("House"), HouseTexts::headings(document), ghosts::SavedHouses::maxHouses,
                           [&document, &solver, &sumSolver](int index) {
                               return HouseTexts::row(document, document.asksForSum() ? sumSolver : solver,
                                                      index);
                           })),
      error_(makeLabel({}, LabelRole::Error)) {
    layOutPage(this, {{list_, 1}, error_});

    for (HouseSolver* either : {&solver, &sumSolver}) {
        connect(list_, &PuzzleList::solveAllRequested, either, &HouseSolver::startAll);
        connect(either, &HouseSolver::changed, this, &HouseListPage::showRows);
    }
    connect(list_, &PuzzleList::currentChosen, &document, &HouseDocument::setCurrentIndex);
    connect(list_, &PuzzleList::editRequested, this, [this](ListEdit edit, const QString& name) {
        showMessage(error_, document_.editList(name, [&](ghosts::SavedHouses& saved) {
            return applyListEdit(edit, saved.houses, document_.currentIndex(), blankHouse());
        }));
    });
    connect(list_, &PuzzleList::renameRequested, this, [this](const QString& name) {
        document_.edit(tr("Name House"),
                       document_.onCurrent([&](auto& saved) { saved.name = name.toStdString(); }));
    });
    connect(list_, &PuzzleList::copyRequested, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(ghosts::writeSavedHouses({{document_.currentPuzzle()}})));
    });
    connect(&document, &DocumentBase::changed, this, [this] {
        showMessage(error_, {});
        list_->setHeadings(HouseTexts::headings(document_));
        showRows();
    });
    showRows();
}

void HouseListPage::showRows() {
    list_->refresh(document_.count(), document_.currentIndex());
}

} // namespace triptych::ui
