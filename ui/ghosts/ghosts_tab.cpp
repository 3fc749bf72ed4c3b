#include "ui/ghosts/ghosts_tab.h"

#include "core/ghosts/formats.h"
#include "ui/ghosts/contest_page.h"
#include "ui/ghosts/ghosts_page.h"
#include "ui/ghosts/house_edits.h"
#include "ui/ghosts/house_legend.h"
#include "ui/ghosts/house_reader.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/houses_page.h"
#include "ui/ghosts/plan_page.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QToolBar>

namespace triptych::ui {
namespace {

std::vector<TimelineMark> marksOfFaults(const std::vector<ghosts::Fault>& faults) {
    std::vector<TimelineMark> marks;
    for (const ghosts::Fault& fault : faults)
        if (marks.empty() || marks.back().step != fault.step)
            marks.push_back({fault.step, TimelineMark::Kind::Alarm});
    return marks;
}

} // namespace

GhostsTab::GhostsTab()
    : TabFrame(HouseTexts::tabInfo(), tr("Step"), tr("Solve")), solver_(document_), surveyor_(document_),
      tools_(document_, [this](Cell place) { return scene_->ghostAt(place, timeline().time()); }),
      shown_(document_.currentPuzzle()), scene_(std::make_shared<HouseScene>(shown_.house, HouseLook{})),
      trails_(makeSwitch(this, "trails", tr("Trails"), Qt::Key_T, "ghosts/trails", true)),
      heat_(makeSwitch(this, "heat", tr("Congestion Heat Map"), Qt::Key_H, "ghosts/heat", false)),
      showOpenedPlan_(makeAction(this, {}, tr("Show the Opened Plan"), Qt::Key_O)), legend_(new HouseLegend),
      ghostsPage_(new GhostsPage(document_)), contestPage_(new ContestPage(document_)) {
    attach(document_);
    showOpenedPlan_->setCheckable(true);
    buildTools();
    buildPages();
    buildSwitches();
    connect(&document_, &DocumentBase::changed, this, &GhostsTab::followDocument);
    connect(&document_, &HouseDocument::selectionChanged, this, &GhostsTab::refresh);
    connect(&solver_, &HouseSolver::changed, this, &GhostsTab::refresh);
    connect(&surveyor_, &HouseSurveyor::changed, this, &GhostsTab::refresh);
    connect(&solver_, &HouseSolver::failed, this, &Tab::complained);
    connect(&surveyor_, &HouseSurveyor::failed, this, &Tab::complained);
    connect(&tools_, &HouseTools::refused, this, &Tab::complained);
    refresh();
}

GhostsTab::~GhostsTab() {
    // The page outlives the members, and signals as it is hidden.
    contestPage_->disconnect(this);
}

void GhostsTab::buildTools() {
    const auto add = [this](const QString& iconName, const QString& name, Qt::Key key, const QString& hint,
                            void (HouseTools::*use)(const Stroke&), bool isLabelled = false) {
        addTool({iconName, name, key, hint, std::bind_front(use, &tools_), false, isLabelled});
    };
    add("pencil", tr("Pencil"), Qt::Key_P,
        tr("Drag to draw walls; the right button erases them. Click a ghost for its route, or drag it or its "
           "goal."),
        &HouseTools::pencil);
    add("line", tr("Line"), Qt::Key_L, tr("Drag a line of wall; the right button makes a corridor."),
        &HouseTools::line);
    add("rectangle", tr("Rectangle"), Qt::Key_R, tr("Drag a block of wall; the right button makes a room."),
        &HouseTools::rectangle);
    add("fill", tr("Fill"), Qt::Key_F,
        tr("Click a room to wall it up; right-click a wall to clear all that joins it."), &HouseTools::fill);
    add("eraser", tr("Eraser"), Qt::Key_E, tr("Drag to dig corridors."), &HouseTools::eraser);
    toolBar().addSeparator();
    add("ghost", tr("Ghost"), Qt::Key_G,
        tr("Drag from a start to a goal to add a ghost, or from a ghost to give it a new goal. Right-click "
           "removes one."),
        &HouseTools::placeGhost, true);
    add("pointer", tr("Select"), Qt::Key_S,
        tr("Click a ghost for its route and waits, or drag it or its goal. Right-click removes it."),
        &HouseTools::pick, true);
    toolBar().addWidget(legend_);
}

void GhostsTab::buildSwitches() {
    for (QAction* option : {trails_, heat_, showOpenedPlan_}) {
        addViewOption(option);
        connect(option, &QAction::toggled, this, &GhostsTab::refresh);
    }
    QAction* automatic = makeSwitch(this, {}, tr("Solve as I draw"), Qt::Key_A, "ghosts/solveAsIDraw", true);
    connect(automatic, &QAction::toggled, &solver_, &HouseSolver::setAutomatic);
    solver_.setAutomatic(automatic->isChecked());
    banner().addOption(makeCheckBox(automatic));
    addCommands({automatic});
}

void GhostsTab::buildPages() {
    auto* housesPage = new HousesPage(document_, solver_);
    planPage_ = new PlanPage(document_, showOpenedPlan_);
    addPage(housesPage, tr("Houses"));
    addPage(ghostsPage_, tr("Ghosts"));
    addPage(contestPage_, tr("Contest"));
    addPage(planPage_, tr("Plan"));
    addCommands(housesPage->actions());
    addCommands(contestPage_->actions());
    connect(ghostsPage_, &GhostsPage::ghostChosen, this,
            [this](int ghost) { canvas().reveal(scene_->cellOf(ghost, timeline().time())); });
    connect(contestPage_, &ContestPage::shownMarksChanged, this, &GhostsTab::refresh);
    connect(planPage_, &PlanPage::openRequested, this, &Tab::openRequested);
    connect(planPage_, &PlanPage::faultChosen, this, [this](int step, Cell place) {
        showOpenedPlan_->setChecked(true);
        timeline().jumpTo(step);
        canvas().reveal(place);
    });
}

void GhostsTab::clear() {
    open({.saved = {{blankHouse()}}});
}

Reader GhostsTab::reader() {
    return {[](std::string_view text) { return ghosts::kindOfText(text) != ghosts::TextKind::None; },
            [this, before = document_.currentPuzzle()](const Source& source) -> Opening {
                const HouseImport import = HouseReader(before).read(source);
                const auto apply = [this, before, import] {
                    if (import.replacesDocument || document_.currentPuzzle() == before)
                        open(import);
                    else
                        emit complained(
                            tr("The house changed while the file was being read. Open it again."));
                };
                return {apply, import.replacesDocument, import.kind == HouseImport::Kind::Map};
            }};
}

std::function<std::string()> GhostsTab::saver() const {
    return [saved = document_.snapshot()] { return ghosts::writeSavedHouses(*saved); };
}

std::vector<TextExport> GhostsTab::textExports() const {
    return HouseTexts::exports(document_, solver_);
}

void GhostsTab::run() {
    showOpenedPlan_->setChecked(false);
    solver_.solve();
    playsWhenSolved_ = true;
    refresh();
}

void GhostsTab::stop() {
    playsWhenSolved_ = false;
    solver_.stop();
}

void GhostsTab::open(const HouseImport& import) {
    using Kind = HouseImport::Kind;
    const QString name = QStringList{tr("Replace Houses"), tr("Open Map"), tr("Open Scenario"),
                                     tr("Open Plan")}[static_cast<int>(import.kind)];
    if (import.replacesDocument) {
        document_.replace(name, import.saved);
        document_.setCurrentIndex(0);
        document_.select(std::nullopt);
        canvas().fit();
    } else if (const QString refusal = document_.editCurrent(
                   name, [&](ghosts::SavedHouse& saved) { saved = import.saved.houses.front(); });
               !refusal.isEmpty()) {
        return emit complained(refusal);
    }
    if (import.kind == Kind::Scenario)
        showPage(ghostsPage_);
    if (import.kind == Kind::Plan) {
        showPage(planPage_);
        showOpenedPlan_->setChecked(true);
    }
}

void GhostsTab::followDocument() {
    const ghosts::SavedHouse before = std::exchange(shown_, document_.currentPuzzle());
    if (before != shown_) {
        playsWhenSolved_ = false;
        // Under the pencil the ghosts must stand where the house has them, and not where a plan does.
        showOpenedPlan_->setChecked(shown_.plan && shown_.plan != before.plan);
    }
    if (before.house->size() != shown_.house->size())
        canvas().fit();
    refresh();
}

HouseLook GhostsTab::look() const {
    const HouseAnswer answer = solver_.answer(document_.currentIndex());
    HouseLook result{answer.playback, surveyor_.survey(), contestPage_->shownMarks(), document_.selected()};
    result.showsTrails = trails_->isChecked();
    result.showsHeat = heat_->isChecked();
    if (showOpenedPlan_->isChecked())
        result.playback = result.survey ? result.survey->playback : nullptr;
    else if (const ghosts::Progress* progress = solver_.progress(document_.currentIndex()))
        result.named = progress->reason.ghosts;
    else if (answer.solution)
        result.named = answer.solution->reason.ghosts;
    return result;
}

void GhostsTab::refresh() {
    const int index = document_.currentIndex();
    const auto solution = solver_.answer(index).solution;
    contestPage_->present(surveyor_.survey(), solution ? solution->status : Status::Unknown);
    planPage_->present(surveyor_.survey(), solution.get());
    showOpenedPlan_->setEnabled(document_.currentPuzzle().plan != nullptr);

    const HouseLook next = look();
    refreshTimeline(next);
    scene_ = std::make_shared<HouseScene>(document_.currentPuzzle().house, next);
    setScene(scene_);
    legend_->present(next);
    ghostsPage_->present({document_.house().ghostCount(), surveyor_.distances(), next.playback, next.named});

    setBusy(solver_.isBusy());
    runAction()->setEnabled(!solver_.isDue(index));
    banner().setVerdict(HouseTexts::verdict(document_, solver_));
    const ghosts::Progress* progress = solver_.progress(index);
    banner().setProgress(progress && progress->steps
                             ? std::optional(progress->lowerBound / std::max<double>(*progress->steps, 1))
                             : std::nullopt);
}

void GhostsTab::refreshTimeline(const HouseLook& next) {
    if (next.playback != scene_->look().playback) {
        const int steps = next.playback ? next.playback->plan->steps() : 0;
        timeline().jumpTo(0);
        timeline().setLength(steps);
        timeline().setPace(std::max(3.0, steps / 20.0));
        timeline().setMarks(next.showsOpenedPlan() ? marksOfFaults(next.survey->faults)
                                                   : std::vector<TimelineMark>());
    }
    if (!solver_.isDue(document_.currentIndex()) && std::exchange(playsWhenSolved_, false)) {
        timeline().jumpTo(0);
        timeline().play();
    }
}

} // namespace triptych::ui
