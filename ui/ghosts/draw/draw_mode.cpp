#include "ui/ghosts/draw/draw_mode.h"

#include "ui/frame/tab_frame.h"
#include "ui/ghosts/draw/contest_page.h"
#include "ui/ghosts/draw/generator_box.h"
#include "ui/ghosts/draw/house_list_page.h"
#include "ui/ghosts/draw/house_page.h"
#include "ui/ghosts/draw/house_sheet.h"
#include "ui/ghosts/draw/house_tools.h"
#include "ui/ghosts/house_exports.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QPushButton>
#include <QToolBar>

namespace triptych::ui {

HouseDrawMode::HouseDrawMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver)
    : Mode(tab, {tr("Draw"), tr("Draw a house and solve it"), "ghosts", tr("Step"), tr("Solve")}),
      document_(document), solver_(solver), sumSolver_(document, ghosts::Objective::Sum),
      editor_(tab, std::make_unique<HouseSheet>(document)), whatIf_(document, solver),
      shown_(document.currentPuzzle()),
      trails_(makeSwitch(this, tr("Trails"), Qt::Key_T, "ghosts/trails", true)),
      heat_(makeSwitch(this, tr("Congestion Heat Map"), Qt::Key_H, "ghosts/heat", false)),
      leastSum_(makeSwitch(this, tr("Least sum of costs"), Qt::Key_U)),
      housePage_(new HousePage(document, leastSum_)),
      listPage_(new HouseListPage(document, solver, sumSolver_)), generator_(new GeneratorBox(document)),
      contestPage_(new ContestPage(document, solver, generator_)) {
    buildTools();
    buildSwitches();
    buildWhatIf();
    buildPages();
    connect(&document, &HouseDocument::selectionChanged, this, &Mode::update);
    for (const HouseSolver* either : {&solver_, &sumSolver_})
        connect(either, &DerivedBase::arrived, this, [this] { sumSolver_.takeIfCheaper(solver_.answer()); });
    watch({&solver, &sumSolver_, &survey_, &distances_});
}

void HouseDrawMode::buildTools() {
    const HouseDesk desk{document_, std::bind_front(&SheetEditor::withMirrorImages, &editor_),
                         [this](Cell place) { return cast().ghostAt(place, timeline().time()); },
                         [this](const QString& message) { emit tab().complained(message); }};
    addTools(makeWallTools(desk));
    addTools(makeGhostTools(desk));
    toolBar().addSeparator();
    editor_.addTo(*this);
}

void HouseDrawMode::buildSwitches() {
    for (QAction* option : {trails_, heat_})
        addViewOption(option);
    QAction* automatic = makeSwitch(this, tr("Solve as I draw"), Qt::Key_A, "ghosts/solveAsIDraw", true);
    for (HouseSolver* solver : {&solver_, &sumSolver_}) {
        connect(automatic, &QAction::toggled, solver, &HouseSolver::setAutomatic);
        solver->setAutomatic(automatic->isChecked());
    }
    addCommands({automatic, leastSum_});

    extendToolTip(leastSum_,
                  tr("Solves for the least total of all arrivals, and not for the earliest last one"));
    connect(leastSum_, &QAction::triggered, this, [this](bool isOn) {
        document_.edit(tr("Change Objective"), [isOn](ghosts::SavedHouses& saved) {
            saved.objective = isOn ? ghosts::Objective::Sum : ghosts::Objective::Steps;
        });
    });
}

void HouseDrawMode::buildWhatIf() {
    QAction* isOn = whatIf_.toggleAction();
    addViewOption(isOn);
    addCommands(whatIf_.aimActions() << whatIf_.mendAction());
    banner().addButton(whatIf_.mendAction());
    banner().addOption(makeCheckBox(isOn));
    auto* aims = new QWidget;
    QBoxLayout* row = layOutRow(aims, {}, -1, {0, 4, 0, 0});
    for (QAction* aim : whatIf_.aimActions())
        row->addWidget(makeButton(aim));
    banner().addRow(aims);
    aims->hide();
    connect(isOn, &QAction::toggled, aims, &QWidget::setVisible);
    // After the refresh that the switch sets off, which tells the overlay of the house.
    connect(isOn, &QAction::toggled, &whatIf_, &WhatIfOverlay::resume);

    watch(whatIf_.values());
    connect(&whatIf_, &WhatIfOverlay::changed, this, &Mode::update);
    connect(&whatIf_, &WhatIfOverlay::informed, &tab(), &Tab::informed);
    connect(&whatIf_, &WhatIfOverlay::complained, &tab(), &Tab::complained);
    connect(&canvas(), &GridCanvas::hoverChanged, this, [this, isOn] {
        if (isOn->isChecked())
            update();
    });
}

void HouseDrawMode::buildPages() {
    addPage(housePage_, tr("House"));
    addPage(listPage_, tr("All Houses"));
    addPage(contestPage_, tr("Contest"));
    QAction* setContest = makeAction(this, {}, tr("Set a Contest"), {}, [this] { showPage(contestPage_); });
    addCommands(QList{makeSubmenu(&tab(), tr("Houses"), listPage_->list().commands()), setContest} +
                generator_->actions());
    connect(&listPage_->list(), &PuzzleList::wanted, this, [this] { showPage(listPage_); });
    connect(generator_, &GeneratorBox::searchingChanged, this, &Mode::update);
    connect(generator_, &GeneratorBox::refused, this, [this] { showPage(generator_); });
    connect(housePage_, &HousePage::ghostChosen, this,
            [this](int ghost) { canvas().reveal(cast().cellOf(ghost, timeline().time())); });
    connect(contestPage_, &ContestPage::shownMarksChanged, this, &Mode::update);
    connect(contestPage_, &ContestPage::placeChosen, &canvas(), &GridCanvas::reveal);
    connect(contestPage_, &ContestPage::exportRequested, this,
            [this] { emit tab().exportRequested(HouseExports::contestTitle()); });
}

void HouseDrawMode::showHousePage() {
    showPage(housePage_);
}

void HouseDrawMode::showHouseList() {
    if (document_.count() > 1 && !contestPage_->isVisible())
        showPage(listPage_);
}

void HouseDrawMode::run() {
    solver_.start();
    sumSolver_.start();
    whatIf_.resume();
    playsWhenSolved_ = true;
    update();
}

void HouseDrawMode::stop() {
    playsWhenSolved_ = false;
    solver_.stop();
    sumSolver_.stop();
    whatIf_.stop();
    generator_->stop();
}

void HouseDrawMode::leave() {
    playsWhenSolved_ = false;
    survey_.release();
    distances_.release();
    whatIf_.release();
    generator_->stop();
}

void HouseDrawMode::followHouse() {
    if (std::exchange(shown_, document_.currentPuzzle()) != document_.currentPuzzle())
        playsWhenSolved_ = false;
}

HouseLook HouseDrawMode::lookWith(const std::shared_ptr<const HouseSurvey>& survey) const {
    const HouseAnswer answer = shownSolver().answer();
    HouseLook result{answer.playback, survey, contestPage_->shownMarks(), document_.selected()};
    result.showsTrails = trails_->isChecked();
    result.showsHeat = heat_->isChecked();
    result.editorMarks = editor_.marks();
    if (const auto progress = shownSolver().soFar()) {
        result.named = progress->bounds.reason.ghosts;
        result.playback = progress->best;
        result.isSoFar = progress->best != nullptr;
    } else if (answer.solution) {
        result.named = answer.solution->reason.ghosts;
        if (const auto* deadlock = std::get_if<ghosts::Deadlock>(&answer.solution->fact))
            result.deadlock = {answer.solution, deadlock};
    }
    return result;
}

void HouseDrawMode::refresh() {
    followHouse();
    const auto survey = survey_.of(shown_.house);
    const auto distances = distances_.of(shown_.house);
    leastSum_->setChecked(document_.asksForSum());
    offerPage(listPage_, document_.count() > 1);
    offerPage(contestPage_, document_.count() > 1);

    const HouseLook before = std::exchange(look_, lookWith(survey));
    look_.whatIf = whatIf_.look(canvas().hovered());
    setScene(sceneOf(shown_.house, look_));
    refreshTimeline(before);
    std::vector<Legend::Item> legend = legendOf(look_);
    if (look_.whatIf.whatIf && document_.asksForSum())
        legend.push_back({tr("What if counts steps, not the sum of costs.")});
    setLegend(std::move(legend));
    housePage_->present({shown_.house->ghostCount(), distances, look_.playback, look_.named});
    refreshBanner();
}

void HouseDrawMode::refreshBanner() {
    const HouseSolver& solver = shownSolver();
    runAction()->setEnabled(!solver.isDue() && !shown_.house->ghosts.empty());
    const bool hasPuzzles = document_.count() > 1 || !shown_.house->ghosts.empty();
    stopAction()->setEnabled((hasPuzzles && (solver_.isBusy() || sumSolver_.isBusy())) ||
                             generator_->isSearching() ||
                             std::ranges::any_of(whatIf_.values(), &DerivedBase::isBusy));
    Verdict verdict = HouseTexts::verdict(document_, solver);
    if (const HouseAnswer answer = solver.answer();
        answer.playback && !solver.isDue() && shown_.house->ghostCount() > 1 && document_.speaksOfSums())
        verdict.detail += ' ' + HouseTexts::otherMeasure(*answer.solution, solver_.answer().solution.get());
    if (const QString errand = whatIf_.errand(); !errand.isEmpty())
        verdict = {Tone::Working, errand, verdict.headline, verdict.detail};
    banner().setVerdict(verdict);
    const auto progress = solver.soFar();
    banner().setProgress(
        progress && progress->bounds.cost
            ? std::optional(progress->bounds.lowerBound / std::max<double>(*progress->bounds.cost, 1))
            : std::nullopt);
}

void HouseDrawMode::refreshTimeline(const HouseLook& before) {
    if (before.playback != look_.playback) {
        const int steps = look_.playback ? look_.playback->plan->steps() : 0;
        // A better plan takes over where the last one stood, or a long solve could not be watched.
        if (!before.isSoFar)
            timeline().jumpTo(0);
        timeline().setLength(steps);
        timeline().setPace(std::max(3.0, steps / 20.0));
    }
    if (!shownSolver().isDue() && std::exchange(playsWhenSolved_, false)) {
        timeline().jumpTo(0);
        timeline().play();
    }
}

} // namespace triptych::ui
