#include "ui/ghosts/why/why_mode.h"

#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/why/proof_page.h"

#include <QAction>
#include <QTabWidget>

#include <algorithm>

namespace triptych::ui {

HouseWhyMode::HouseWhyMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver,
                           HouseSolver& sumSolver)
    : Mode(tab, {tr("Why"), tr("See why no plan is shorter"), "ghosts/why", tr("Step"), tr("Go On")}),
      document_(document), solver_(solver), sumSolver_(sumSolver) {
    addTool(std::make_unique<ClickTool>(
        ToolInfo{"pointer", tr("Select"), Qt::Key_S, {}, ToolInfo::Labelled, true}, [this](Cell place) {
            showsPage(plan_.page()) ? plan_.select(place, timeline().time()) : proof_.select(place);
        }));
    addPage(proof_.page(), tr("Proof"));
    addPage(plan_.page(), tr("Plan"));
    addPage(search_.page(), tr("Search"));
    watch(proof_.values());
    watch(search_.values());
    watch({&plan_.walk(), &solver, &sumSolver});
    connect(&proof_, &ProofView::chosen, this, &Mode::update);
    connect(&plan_, &PlanView::chosen, this, &Mode::update);
    connect(&search_, &SearchView::chosen, this, &Mode::update);
    connect(&proof_, &ProofView::rungChosen, this, [this](const GroupSolution& rung) {
        rung_ = rung;
        showPage(plan_.page());
    });
    connect(&pages(), &QTabWidget::currentChanged, this, [this] {
        if (!showsPage(plan_.page()))
            rung_.reset();
        if (isActive())
            shownSolver().insist();
        update();
    });
    connect(&plan_, &PlanView::stepChosen, &timeline(), &Timeline::glideTo);
    connect(&timeline(), &Timeline::stepChanged, &search_, &SearchView::showStep);
    connect(&document, &DocumentBase::changed, this, [this] {
        rung_.reset();
        if (isActive())
            shownSolver().insist();
    });
}

void HouseWhyMode::askWhyNot(int deadline) {
    proof_.askForDeadline(deadline);
    isAskedWhyNot_ = true;
    showPage(proof_.page());
}

HouseSolver& HouseWhyMode::shownSolver() const {
    return document_.asksForSum() && showsPage(plan_.page()) && !rung_ ? sumSolver_ : solver_;
}

void HouseWhyMode::enter() {
    // Only the plan's page is about the sum.
    if (!std::exchange(isAskedWhyNot_, false) && document_.asksForSum())
        showPage(plan_.page());
    shownSolver().insist();
}

void HouseWhyMode::run() {
    subject_.reset();
    shownSolver().insist();
    for (DerivedBase* value : proof_.values())
        value->start();
    for (DerivedBase* value : search_.values())
        value->startAll();
    update();
}

void HouseWhyMode::leave() {
    proof_.release();
    plan_.release();
    search_.release();
    rung_.reset();
    subject_.reset();
    if (showsPage(search_.page()))
        canvas().fit();
    bounds_ = {};
}

Exhibit HouseWhyMode::exhibit() {
    const ghosts::SharedHouse& house = document_.currentPuzzle().house;
    const HouseSolver& solver = shownSolver();
    const auto outcome = solver.isDue() ? nullptr : solver.answer().solution;
    const bool hasPuzzle = document_.canBeSolved();
    const bool showsSearch = hasPuzzle && showsPage(search_.page());
    const bool showsPlan = hasPuzzle && showsPage(plan_.page()) && outcome;
    const bool showsProof = hasPuzzle && showsPage(proof_.page()) && outcome &&
                            (outcome->lowerBound > 0 || isProved(outcome->status));
    if (!showsSearch)
        search_.release();
    if (!showsPlan)
        plan_.release();
    if (!showsProof)
        proof_.release();
    return showsSearch  ? search_.exhibit(house)
           : showsPlan  ? exhibitPlan(outcome)
           : showsProof ? proof_.exhibit(house, outcome)
                        : Exhibit{HouseTexts::verdict(document_, solver)};
}

Exhibit HouseWhyMode::exhibitPlan(const std::shared_ptr<const ghosts::Solution>& outcome) {
    const ghosts::SharedHouse& house = document_.currentPuzzle().house;
    if (!rung_ || rung_->house != house || std::ssize(rung_->group) == house->ghostCount())
        return plan_.exhibit({house, firstGhosts(house->ghostCount()), outcome},
                             HouseTexts::verdict(document_, shownSolver()));
    const ghosts::Solution& solution = *rung_->solution;
    const QString who = tr("Only %1").arg(namesOfGhosts(rung_->group));
    if (solution.status == Status::Impossible)
        return plan_.exhibit(*rung_,
                             {Tone::Impossible, who, tr("No plan"), tr("They can never all be home.")});
    const int missing = outcome->lowerBound - solution.lowerBound;
    return plan_.exhibit(
        *rung_,
        {toneOf(solution.status), who,
         HouseTexts::bounds(solution.lowerBound, hasSolution(solution.status)
                                                     ? std::optional(solution.plan.steps())
                                                     : std::nullopt),
         solution.status != Status::Optimal || outcome->status != Status::Optimal ? QString()
         : missing > 0 ? tr("That is %1 fewer than the whole house needs.").arg(HouseTexts::steps(missing))
                       : tr("That is as many as the whole house needs.")});
}

QString HouseWhyMode::hintFor(const Exhibit& shown) const {
    if (showsPage(search_.page()))
        return shown.firstStep
                   ? tr("Step with the arrow keys. Each step expands one position.")
                   : tr("Play or scrub the timeline. With each step the expansions grow by an eighth.");
    if (showsPage(plan_.page()))
        return tr(
            "Click a moment, or drag in the diagram. Click a ghost to make its route the diagram's axis.");
    return shown.steps == 0 ? tr("Click a bar for that group's own best plan.")
                            : tr("Play or scrub the timeline, or change the deadline. Click a bar for that "
                                 "group's own best plan.");
}

void HouseWhyMode::refresh() {
    Exhibit shown = exhibit();
    if (!shown.scene) {
        const Cast cast{document_.currentPuzzle().house};
        shown.scene = std::make_shared<const HouseScene>(cast, plainLayers(cast));
    }
    setScene(shown.scene);
    if (const QRect before = std::exchange(bounds_, shown.scene->bounds(0));
        before != bounds_ && (before.isValid() || showsPage(search_.page())))
        canvas().fit();
    if (&shownSolver() == &solver_)
        std::ranges::move(HouseTexts::stepsOnly(document_), std::back_inserter(shown.legend));
    setLegend(std::move(shown.legend));
    banner().setVerdict(shown.verdict);
    setHint(hintFor(shown));
    // All plays by itself, so there is nothing to start unless it was cut short.
    runAction()->setVisible(shown.verdict.tone == Tone::Warning);
    stopAction()->setEnabled(isBusy());

    timeline().setMarks(std::move(shown.marks));
    if (std::exchange(subject_, shown.subject) == shown.subject && timeline().length() == shown.steps)
        return;
    timeline().jumpTo(0);
    timeline().setLength(shown.steps);
    timeline().setPace(std::max(2.0, shown.steps / 9.0));
    shown.firstStep ? timeline().jumpTo(*shown.firstStep) : timeline().play();
}

} // namespace triptych::ui
