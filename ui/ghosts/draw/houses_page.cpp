#include "ui/ghosts/draw/houses_page.h"

#include "ui/ghosts/draw/house_sheet.h"
#include "ui/ghosts/house_edits.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/size_editor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>

namespace triptych::ui {

HousesPage::HousesPage(HouseDocument& document, HouseSolver& solver)
    : document_(document), solver_(solver), size_(new SizeEditor(1, ghosts::maxHouseSide)),
      list_(new PuzzleList(tr("House"), HouseTexts::headings(), ghosts::SavedHouses::maxHouses,
                           [this](int index) {
                               PuzzleList::Row row = HouseTexts::row(document_, solver_, index);
                               row.name = QString::fromStdString(document_.state().houses[index].name);
                               return row;
                           })),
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
    connect(list_, &PuzzleList::renameRequested, this, [this](const QString& name) {
        document_.edit(tr("Name House"),
                       document_.onCurrent([&](auto& saved) { saved.name = name.toStdString(); }));
    });
    connect(list_, &PuzzleList::copyRequested, this, [this] {
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(ghosts::writeSavedHouses({{document_.currentPuzzle()}})));
    });
    connect(&document, &DocumentBase::changed, this, &HousesPage::followDocument);
    connect(&solver, &HouseSolver::changed, this, &HousesPage::showRows);
    followDocument();
}

void HousesPage::resizeHouse(Size size) {
    const HouseSheet holder(document_);
    const QMargins added(0, 0, size.width - holder.size().width, size.height - holder.size().height);
    document_.beginStroke();
    const QString refusal = holder.draw(tr("Resize House"), resized(holder.sheet(), added));
    document_.endStroke();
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
