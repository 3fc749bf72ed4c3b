#include "ui/ghosts/draw/house_page.h"

#include "ui/ghosts/draw/house_sheet.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_edits.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/size_editor.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

#include <algorithm>
#include <limits>
#include <utility>

namespace triptych::ui {
namespace {

QPixmap ghostPortrait(int ghost, bool isNamed) {
    constexpr int side = 20;
    return paintPixmap({side, side}, qApp->devicePixelRatio(), [&](QPainter& painter) {
        const QPointF centre(side / 2.0, side / 2.0);
        if (isNamed)
            GhostPainter::drawReasonRing(painter, Theme::current(), centre, side / 2.0 - 1);
        // Drawn as one of a crowd, it shows its eyes and not the name that stands beside it.
        GhostPainter(painter, HouseInks(Theme::current()), side - 4, ghosts::maxGhosts)
            .drawGhost(ghost, centre);
    });
}

} // namespace

HousePage::HousePage(HouseDocument& document, QAction* leastSum)
    : document_(document), size_(new SizeEditor(1, ghosts::maxHouseSide)),
      inPlay_(makeSpinBox(tr("Ghosts in play"), 0, 0)), total_(makeOneLineLabel(LabelRole::Muted)),
      objectiveRow_(new QWidget), sum_(makeOneLineLabel(LabelRole::Muted)),
      error_(makeLabel({}, LabelRole::Error)),
      table_(new GhostTable(tr("Ghost table"),
                            {{tr("Ghost"), tr("Click a heading to sort")},
                             {tr("Alone"), tr("The steps it would need with the house to itself")},
                             {tr("Moves"), tr("The steps in which it moves")},
                             {tr("Waits"), tr("The steps in which it stands still on its way")},
                             {tr("Arrival"), tr("The step after which it moves no more")}})) {
    inPlay_->setToolTip(tr("Only the first so many ghosts, or agents of a scenario, are in the house"));
    sum_->setToolTip(tr("The sum of costs: all arrivals added up"));
    auto* form = new QFormLayout;
    form->addRow(tr("Size"), size_);
    form->addRow(tr("Ghosts"), makeRow({{inPlay_, 1}, total_}));
    layOutRow(objectiveRow_, {{makeCheckBox(leastSum), 1}, sum_});
    layOutPage(this, {form, error_, {table_, 1}, objectiveRow_});

    connect(table_, &GhostTable::chosen, this, [this](std::optional<int> ghost) {
        document_.select(ghost);
        if (ghost)
            emit ghostChosen(*ghost);
    });
    connect(size_, &SizeEditor::sizeRequested, this, &HousePage::resizeHouse);
    connect(inPlay_, &QSpinBox::valueChanged, this, &HousePage::setInPlay);
    connect(&document, &DocumentBase::changed, this, &HousePage::followDocument);
    followDocument();
}

GhostTable::Entry HousePage::entryAt(int ghost, int column) const {
    enum Column { Name, Alone, Moves, Waits };
    constexpr int last = std::numeric_limits<int>::max();
    if (column == Name)
        return {ghost, nameOfGhost(ghost)};
    if (column == Alone && facts_.distances)
        return GhostTable::entryOf((*facts_.distances)[ghost], tr("no way"), last);
    if (column == Alone || !facts_.playback)
        return {};
    const int moves = facts_.playback->moves[ghost];
    const int arrival = facts_.playback->arrivals[ghost];
    return GhostTable::entryOf(column == Moves   ? moves
                               : column == Waits ? arrival - moves
                                                 : arrival,
                               {}, last);
}

void HousePage::present(const Facts& facts) {
    sum_->setText(facts.playback && facts.ghostCount > 0 ? tr("Sum %1").arg(facts.playback->sumOfCosts())
                                                         : QString());
    if (std::exchange(facts_, facts) != facts)
        table_->present({facts.ghostCount, std::bind_front(&HousePage::entryAt, this), [this](int ghost) {
                             return ghostPortrait(ghost, std::ranges::binary_search(facts_.named, ghost));
                         }});
    table_->select(document_.selected());
}

void HousePage::resizeHouse(Size size) {
    const HouseSheet holder(document_);
    const QMargins added(0, 0, size.width - holder.size().width, size.height - holder.size().height);
    document_.beginStroke();
    const QString refusal = holder.draw(tr("Resize House"), resized(holder.sheet(), added));
    document_.endStroke();
    size_->showSize(document_.house().size(), refusal);
}

void HousePage::setInPlay(int count) {
    const QString refusal = document_.editCurrent(
        tr("Change Ghosts in Play"), [count](ghosts::SavedHouse& saved) { putGhostsInPlay(saved, count); });
    followDocument();
    showMessage(error_, refusal);
}

void HousePage::followDocument() {
    size_->showSize(document_.house().size());
    const QSignalBlocker quiet(inPlay_);
    inPlay_->setMaximum(document_.currentPuzzle().ghostsInAll());
    setQuietly(inPlay_, document_.house().ghostCount());
    total_->setText(tr("of %1 in play").arg(inPlay_->maximum()));
    objectiveRow_->setVisible(document_.speaksOfSums());
    showMessage(error_, {});
}

} // namespace triptych::ui
