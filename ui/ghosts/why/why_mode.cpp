#include "ui/ghosts/why/why_mode.h"

#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/why/proof_page.h"

#include <QAction>
#include <QTabWidget>

namespace triptych::ui {

HouseWhyMode::HouseWhyMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver)
    : Mode(tab,
           {tr("Why"), tr("See why no plan is shorter"), "ghosts/why", tr("Step"), tr("Show the Proof")}),
      document_(document), solver_(solver) {
    addTool(std::make_unique<ClickTool>(
        ToolInfo{"pointer", tr("Select"), Qt::Key_S, {}, ToolInfo::Labelled, true},
        [this](Cell place) { proof_.select(place, timeline().time()); }));
    addPage(&proof_.page(), tr("Proof"));
    addPage(&search_.page(), tr("Search"));
    for (DerivedBase* value : values())
        watch(*value);
    connect(&proof_, &ProofView::chosen, this, &Mode::update);
    connect(&search_, &SearchView::chosen, this, &Mode::update);
    connect(&pages(), &QTabWidget::currentChanged, this, &Mode::update);
    connect(&proof_.page(), &ProofPage::stepChosen, &timeline(), &Timeline::glideTo);
    connect(&timeline(), &Timeline::stepChanged, &proof_.page(), &ProofPage::showStep);
    connect(&document, &DocumentBase::changed, this, [this] {
        if (isActive())
            solver_.insist();
    });
}

void HouseWhyMode::askWhyNot(int deadline) {
    proof_.askForDeadline(deadline);
    showPage(&proof_.page());
}

bool HouseWhyMode::watchesSearch() const {
    return pages().currentWidget()->isAncestorOf(&search_.page());
}

std::vector<DerivedBase*> HouseWhyMode::values() {
    std::vector<DerivedBase*> all = proof_.values();
    all.insert(all.end(), {&search_.traces(), &solver_});
    return all;
}

void HouseWhyMode::run() {
    proof_.returnToProof();
    subject_.reset();
    solver_.insist();
    for (DerivedBase* value : proof_.values())
        value->start();
    search_.traces().startAll();
}

void HouseWhyMode::stop() {
    for (DerivedBase* value : values())
        value->stop();
}

void HouseWhyMode::leave() {
    proof_.release();
    search_.release();
    subject_.reset();
    if (watchesSearch())
        canvas().fit();
    bounds_ = {};
}

Exhibit HouseWhyMode::exhibit() {
    const ghosts::SavedHouse& saved = document_.currentPuzzle();
    const auto outcome = solver_.isDue() ? nullptr : solver_.answer().solution;
    const bool hasPuzzle = !saved.house->ghosts.empty() && saved.awaitedMap.empty();
    const bool showsSearch = hasPuzzle && watchesSearch();
    const bool showsProof =
        hasPuzzle && !showsSearch && outcome && (outcome->lowerBound > 0 || isProved(outcome->status));
    if (!showsSearch)
        search_.release();
    if (!showsProof)
        proof_.release();
    return showsSearch  ? search_.exhibit(saved.house)
           : showsProof ? proof_.exhibit(saved.house, outcome)
                        : Exhibit{HouseTexts::verdict(document_, solver_)};
}

void HouseWhyMode::refresh() {
    Exhibit shown = exhibit();
    if (!shown.scene) {
        const Cast cast{document_.currentPuzzle().house};
        shown.scene = std::make_shared<const HouseScene>(
            cast, Layers{floorLayer({cast.house}), goalsLayer(cast), ghostsLayer(cast)});
    }
    setScene(shown.scene);
    if (const QRect before = std::exchange(bounds_, shown.scene->bounds(0));
        before != bounds_ && (before.isValid() || watchesSearch()))
        canvas().fit();
    std::ranges::move(HouseTexts::stepsOnly(document_), std::back_inserter(shown.legend));
    setLegend(std::move(shown.legend));
    banner().setVerdict(shown.verdict);
    setHint(watchesSearch()
                ? tr("Play or scrub the timeline. With each step the expansions grow by an eighth.")
            : shown.steps == 0
                ? tr("Click a bar for that group's own best plan.")
                : tr("Play or scrub the timeline, or change the deadline. Click a bar for that group's own "
                     "best plan."));
    runAction()->setText(watchesSearch() ? tr("Run the Searches") : tr("Show the Proof"));
    runAction()->setEnabled(shown.verdict.tone != Tone::Working);
    stopAction()->setEnabled(std::ranges::any_of(values(), &DerivedBase::isBusy));

    timeline().setMarks(std::move(shown.marks));
    if (std::exchange(subject_, shown.subject) == shown.subject && timeline().length() == shown.steps)
        return;
    timeline().jumpTo(0);
    timeline().setLength(shown.steps);
    timeline().setPace(std::max(2.0, shown.steps / 9.0));
    timeline().play();
}

} // namespace triptych::ui
