#include "ui/ghosts/draw/what_if_overlay.h"

#include "core/ghosts/contest.h"
#include "ui/ghosts/draw/what_if_layer.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>

namespace triptych::ui {

WhatIfOverlay::WhatIfOverlay(HouseDocument& document, const HouseSolver& solver)
    : document_(document), solver_(solver),
      explored_({.work = &WhatIfOverlay::explore,
                 .pause = std::chrono::milliseconds(10),
                 .isFinal = &ghosts::WhatIf::isComplete,
                 .keepTheBetter = keepTheFurther([](const ghosts::WhatIf& found) {
                     return std::pair(
                         isProved(found.status),
                         -std::ranges::count(found.toggles, Status::Unknown, &ghosts::Toggle::status));
                 }),
                 .bytes =
                     [](const Subject&, const ghosts::WhatIf& found) {
                         return sizeof(ghosts::Toggle) * found.toggles.size();
                     }}),
      preview_(
          {.work =
               [](const auto& key, const auto& task) {
                   const ghosts::Solution best =
                       ghosts::solve(ghosts::toggled(*key.first, key.second), task.budget);
                   return hasSolution(best.status) ? castOf(key.first, best.plan).playback : nullptr;
               },
           .bytes = [](const auto& key,
                       const auto&) { return 8 * key.first->size().area() * key.first->ghosts.size(); }}),
      mending_({.work = [](const ghosts::SharedHouse& house,
                           const auto& task) { return ghosts::mend(*house, task.budget); },
                .isFinal = [](const ghosts::Mending&) { return false; },
                .keepTheBetter = [](const auto&, ghosts::Mending&, const ghosts::Mending&) {}}),
      isOn_(makeSwitch(this, tr("What if"), Qt::Key_W)),
      harder_(makeAction(this, {}, tr("Make Harder"), Qt::Key_BracketRight)),
      easier_(makeAction(this, {}, tr("Make Easier"), Qt::Key_BracketLeft)),
      mend_(makeAction(this, {}, tr("Mend"), Qt::Key_M)) {
    extendToolTip(isOn_, tr("Shows on each cell how the answer would change if it were toggled"));
    extendToolTip(mend_, tr("Opens the fewest walls that give the house a plan"));
    mending_.setAutomatic(false);
    connect(harder_, &QAction::triggered, this, [this] { wishFor(ghosts::Aim::Harder); });
    connect(easier_, &QAction::triggered, this, [this] { wishFor(ghosts::Aim::Easier); });
    connect(mend_, &QAction::triggered, &mending_, &DerivedBase::start);
    connect(&explored_, &DerivedBase::arrived, this, &WhatIfOverlay::grantWish);
    connect(&mending_, &DerivedBase::arrived, this, &WhatIfOverlay::applyMending);
    connect(&document, &DocumentBase::advanced, this, [this] { wish_.reset(); });
}

ghosts::WhatIf WhatIfOverlay::explore(const Subject& subject, const Explored::Task& task) {
    const bool isKnown = subject.known && isProved(subject.known->status);
    const ghosts::Solution own = isKnown ? *subject.known : ghosts::solve(*subject.house, task.budget);
    return ghosts::exploreWhatIf(
        *subject.house, own, task.budget, [&](const ghosts::Toggle& toggle, double done) {
            task.stream([status = own.status, steps = own.plan.steps(), toggle, done](SoFar& soFar) {
                soFar.whatIf.status = status;
                soFar.whatIf.steps = steps;
                soFar.done = done;
                if (toggle.status != status || toggle.steps != steps)
                    soFar.whatIf.toggles.push_back(toggle);
            });
        });
}

WhatIfOverlay::Look WhatIfOverlay::look(std::optional<Cell> hovered) {
    const ghosts::SharedHouse& house = document_.currentPuzzle().house;
    const auto outcome = solver_.answer().solution;
    const bool hasPuzzle = document_.canBeSolved();
    const bool isImpossible = outcome && outcome->status == Status::Impossible;
    mending_.of(house);
    mend_->setVisible(isImpossible);
    mend_->setEnabled(!mending_.isBusy());
    for (QAction* action : aimActions())
        action->setEnabled(hasPuzzle && !isImpossible && !wish_);

    Look shown;
    if (hasPuzzle && (isOn_->isChecked() || wish_))
        shown.whatIf = explored_.of({house, outcome});
    else
        explored_.release();
    const auto soFar = explored_.progress();
    if (soFar && !shown.whatIf)
        shown.whatIf = {soFar, &soFar->whatIf};
    if (!isOn_->isChecked())
        shown.whatIf.reset();
    shown.preview = previewOf(hovered, shown.whatIf.get());

    if (!isOn_->isChecked() || !hasPuzzle)
        return shown;
    if (shown.whatIf && !isProved(shown.whatIf->status))
        shown.legend = {{tr("What if needs a proved answer, and this house has none within the limits.")}};
    else
        shown.legend = legendOf(shown.whatIf ? *shown.whatIf : ghosts::WhatIf{Status::Optimal});
    if (explored_.isBusy())
        shown.legend.push_back({tr("%1% done").arg(soFar ? static_cast<int>(100 * soFar->done) : 0)});
    return shown;
}

std::shared_ptr<const Playback> WhatIfOverlay::previewOf(std::optional<Cell> hovered,
                                                         const ghosts::WhatIf* whatIf) {
    const auto changesPlan = [&](const ghosts::Toggle& toggle) {
        return toggle.cell == hovered && hasSolution(toggle.status);
    };
    if (!whatIf || document_.isInStroke() || std::ranges::none_of(whatIf->toggles, changesPlan)) {
        preview_.release();
        return nullptr;
    }
    const auto found = preview_.of({document_.currentPuzzle().house, *hovered});
    return found ? *found : nullptr;
}

QString WhatIfOverlay::errand() const {
    return wish_               ? tr("Trying every cell…")
           : mending_.isBusy() ? tr("Looking for the fewest walls…")
                               : QString();
}

void WhatIfOverlay::resume() {
    if (isOn_->isChecked())
        explored_.start();
}

void WhatIfOverlay::stop() {
    wish_.reset();
    for (DerivedBase* value : values())
        value->stop();
}

void WhatIfOverlay::release() {
    wish_.reset();
    explored_.release();
    preview_.release();
    mending_.release();
}

void WhatIfOverlay::wishFor(ghosts::Aim aim) {
    wish_ = aim;
    explored_.of({document_.currentPuzzle().house, solver_.answer().solution});
    explored_.start();
    if (!explored_.isBusy())
        grantWish();
}

void WhatIfOverlay::grantWish() {
    const auto aim = std::exchange(wish_, std::nullopt);
    const auto whatIf = explored_.value();
    if (!aim)
        return;
    const bool isHarder = aim == ghosts::Aim::Harder;
    if (const auto best = ghosts::bestToggle(document_.house(), *whatIf, *aim)) {
        const QString done = document_.house().walls[best->cell]
                                 ? tr("Opened (%1, %2): %3 instead of %4.")
                                 : tr("Walled up (%1, %2): %3 instead of %4.");
        toggleCells((isHarder ? harder_ : easier_)->iconText(), {best->cell});
        emit informed(
            done.arg(best->cell.x).arg(best->cell.y).arg(HouseTexts::steps(best->steps)).arg(whatIf->steps));
    } else if (!whatIf->isComplete()) {
        emit complained(tr("No such change was proved within the limits."));
    } else {
        const bool isLegal = ghosts::brokenConditions(document_.house(), whatIf->status).empty();
        emit complained((isHarder ? tr("No single cell makes this house harder and leaves it a plan%1.")
                                  : tr("No single cell makes this house easier%1."))
                            .arg(isLegal ? tr(" within the contest's conditions") : QString()));
    }
    emit changed();
}

void WhatIfOverlay::applyMending() {
    const auto mending = mending_.value();
    if (mending->status == Status::Impossible)
        return emit complained(
            tr("Even with every wall open, this house would have no plan. Make it larger."));
    if (!hasSolution(mending->status))
        return emit complained(
            tr("%1 before a mending was found. %2").arg(nameOf(*mending->limit), remedyFor(*mending->limit)));
    toggleCells(tr("Mend"), mending->walls);
    const QString opened = mending->walls.size() == 1 ? tr("Opened 1 wall.")
                                                      : tr("Opened %L1 walls.").arg(mending->walls.size());
    emit informed(opened + ' ' +
                  (mending->status == Status::Optimal ? tr("No fewer would do.") : tr("Fewer might do.")));
}

void WhatIfOverlay::toggleCells(const QString& name, const std::vector<Cell>& cells) {
    ghosts::House house = document_.house();
    for (const Cell cell : cells)
        house = ghosts::toggled(std::move(house), cell);
    document_.edit(name, document_.onCurrent(
                             [&](ghosts::SavedHouse& saved) { saved.house = ghosts::SharedHouse(house); }));
}

} // namespace triptych::ui
