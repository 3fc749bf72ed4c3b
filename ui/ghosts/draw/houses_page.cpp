#include "ui/ghosts/draw/houses_page.h"

#include "ui/ghosts/house_edits.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/size_editor.h"

#include <QBoxLayout>
#include <QLabel>

namespace triptych::ui {

HousesPage::HousesPage(HouseDocument& document, HouseSolver& solver)
    : document_(document), solver_(solver), size_(new SizeEditor(1, ghosts::maxHouseSide)),
      list_(new PuzzleList(tr("House"), HouseTexts::headings(), ghosts::SavedHouses::maxHouses,
                           [this](int index) { return HouseTexts::row(document_, solver_, index); })),
      error_(makeLabel({}, LabelRole::Error)) {
    QVBoxLayout* column = makePageLayout(this);
    column->addWidget(makeFieldRow(tr("Size"), size_));
    column->addWidget(list_, 1);
    column->addWidget(error_);
    addActions(list_->actions());

    connect(size_, &SizeEditor::sizeRequested, this, &HousesPage::resizeHouse);
    connect(list_, &PuzzleList::currentChosen, &document, &HouseDocument::setCurrentIndex);
    connect(list_, &PuzzleList::solveAllRequested, &solver, &HouseSolver::startAll);
    connect(list_, &PuzzleList::editRequested, this, [this](ListEdit edit, const QString& name) {
        showMessage(error_, document_.editList(name, [&](ghosts::SavedHouses& saved) {
            return applyListEdit(edit, saved.houses, document_.currentIndex(), blankHouse());
        }));
    });
    connect(&document, &DocumentBase::changed, this, &HousesPage::followDocument);
    connect(&solver, &HouseSolver::changed, this, &HousesPage::showRows);
    followDocument();
}

void HousesPage::resizeHouse(Size size) {
    ghosts::House resized = resizedHouse(document_.house(), size);
    std::vector<int> lost;
    for (int ghost = 0; ghost < resized.ghostCount(); ++ghost)
        if (const auto [start, goal] = resized.ghosts[ghost];
            !resized.isCorridor(start) || !resized.isCorridor(goal))
            lost.push_back(ghost);
    const QString refusal =
        lost.empty()
            ? document_.editCurrent(
                  tr("Resize House"),
                  [&](ghosts::SavedHouse& saved) { saved.house = ghosts::SharedHouse(std::move(resized)); })
            : tr("That would cut off the start or goal of %1. Move or remove what is in the way first.")
                  .arg(QString::fromStdString(ghosts::ghostNames(lost)));
    size_->showSize(document_.house().size(), refusal);
}

void HousesPage::followDocument() {
    size_->showSize(document_.house().size());
    showMessage(error_, {});
    showRows();
}

void HousesPage::showRows() {
    list_->refresh(document_.count(), document_.currentIndex());
}

} // namespace triptych::ui
