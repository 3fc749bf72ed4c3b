#include "ui/ghosts/play/play_mode.h"

#include "ui/ghosts/house_exports.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/play/move_tool.h"
#include "ui/ghosts/play/orders_layer.h"
#include "ui/ghosts/play/play_page.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/controls.h"

#include <QAction>

namespace triptych::ui {

HousePlayMode::HousePlayMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver)
    : PlayMode(tab,
               {tr("Play"), tr("Move the ghosts yourself, and try to match par"), "ghosts/play", tr("Step"),
                tr("Take Step")},
               {.slowest = 5, .longest = 10}),
      document_(document), solver_(solver),
      onward_({.work =
                   [](const Stand& stand, const auto& task) {
                       ghosts::House house = *stand.house;
                       for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
                           house.ghosts[ghost].start = (*stand.position)[ghost];
                       return ghosts::solve(house, task.budget);
                   },
               .bytes =
                   [](const Stand& stand, const ghosts::Solution& best) {
                       return sizeof(Cell) * stand.position->size() * (best.plan.steps() + 2);
                   }}),
      cast_{document.currentPuzzle().house},
      takeAll_(makeAction(this, {}, tr("Take All"), Qt::SHIFT | Qt::Key_Return)),
      nextGhost_(makeAction(this, {}, tr("Next Ghost"), Qt::Key_N)), page_(new PlayPage) {
    const auto table = [this]() -> std::optional<MoveTool::Table> {
        if (!isOpen())
            return std::nullopt;
        return MoveTool::Table{*cast_.house, game().state().position(*cast_.house), orders_};
    };
    const auto showOrders = [this] {
        refusal_.clear();
        if (timeline().step() != timeline().length())
            timeline().jumpTo(timeline().length());
        update();
    };
    addTool(std::make_unique<MoveTool>(table, showOrders,
                                       [this](bool all) { (all ? takeAll_ : runAction())->trigger(); }));
    buildActions();
    addPage(page_, tr("Game"));
    watch(solver);
    watch(onward_);
    connect(&document, &DocumentBase::advanced, this, &HousePlayMode::followHouse);
    connect(&document, &DocumentBase::changed, this, [this] {
        if (isActive())
            solver_.insist();
    });
    clearOrders();
}

void HousePlayMode::buildActions() {
    stopAction()->setVisible(false);
    banner().addButton(takeAll_);
    addPlayCommands({takeAll_, nextGhost_});
    takeAll_->setToolTip(takeAll_->toolTip() + '\n' + tr("Takes steps until the paths end or collide"));

    connect(takeAll_, &QAction::triggered, this, [this] { takeSteps(std::numeric_limits<int>::max()); });
    connect(nextGhost_, &QAction::triggered, this, [this] {
        orders_.chosen = (orders_.chosen + 1) % cast_.count();
        canvas().reveal(cast_.cellOf(orders_.chosen, game().state().steps()));
        update();
    });
}

std::vector<TextExport> HousePlayMode::textExports() const {
    if (!isActive())
        return {};
    const HouseGame& played = game().state();
    return HouseExports::planExports(tr("My Plan"), cast_.house, cast_.playback->plan,
                                     played.isWon(*cast_.house) ? std::to_string(played.steps()) + '\n'
                                                                : std::string(),
                                     played.steps() == 0 ? tr("You have not taken a step yet.") : QString());
}

bool HousePlayMode::isOpen() const {
    return document_.currentPuzzle().awaitedMap.empty() && !game().state().isWon(*cast_.house);
}

void HousePlayMode::clearOrders() {
    orders_.paths.assign(cast_.count(), {});
    refusal_.clear();
}

void HousePlayMode::followHouse() {
    if (cast_.house == document_.currentPuzzle().house)
        return;
    cast_ = {document_.currentPuzzle().house};
    orders_.chosen = 0;
    clearOrders();
    startNewGame();
}

void HousePlayMode::takeSteps(int most) {
    HouseGame played = game().state();
    do {
        refusal_ = played.tryStep(*cast_.house, orders_.nextFrom(played.position(*cast_.house)));
        if (refusal_.empty())
            orders_.advance();
    } while (refusal_.empty() && --most > 0 && !orders_.isEmpty() && !played.isWon(*cast_.house));
    const Orders rest = orders_;
    const std::vector<ghosts::Fault> refusal = refusal_;
    game().replace(played.steps() > game().state().steps() + 1 ? tr("Steps") : tr("Step"), played);
    // A new state of the game clears both, since it may come from Undo.
    orders_ = rest;
    refusal_ = refusal;
    if (const Standing now = standing(); now.isWon && hasSolution(now.status) && now.steps <= now.par)
        celebrate(canvas());
    update();
}

void HousePlayMode::hint() {
    const auto best = bestAfter(game().state().steps());
    clearOrders();
    for (int ghost = 0; ghost < cast_.count(); ++ghost)
        orders_.paths[ghost] = {best->plan.paths[ghost][1]};
    timeline().jumpTo(timeline().length());
    update();
}

void HousePlayMode::finish() {
    const auto best = bestAfter(game().state().steps());
    game().edit(tr("Finish"), [&](HouseGame& played) { played.finishWith(best->plan); });
}

void HousePlayMode::restart() {
    clearOrders();
    PlayMode::restart();
    update();
}

std::shared_ptr<const ghosts::Solution> HousePlayMode::bestAfter(int step) const {
    return step == 0 ? solver_.answer().solution : onward_.value(step - 1);
}

Standing HousePlayMode::standing() const {
    const HouseGame& played = game().state();
    Standing now;
    now.steps = played.steps();
    now.isWon = played.isWon(*cast_.house);
    now.wasFinishedByUs = played.finishingSteps > 0;
    now.isBeingChecked = onward_.isBusy();
    if (const auto own = bestAfter(0)) {
        now.status = own->status;
        now.par = own->plan.steps();
    }
    for (int step = 0; step <= played.ownSteps(); ++step) {
        const auto best = bestAfter(step);
        now.bestEnds.push_back(best && best->status == Status::Optimal
                                   ? std::optional(step + best->plan.steps())
                                   : std::nullopt);
    }
    return now;
}

void HousePlayMode::followStands() {
    const HouseGame& played = game().state();
    const bool isHopeless = bestAfter(0) && bestAfter(0)->status == Status::Impossible;
    const int stands = isHopeless ? 0 : played.ownSteps();
    onward_.follow(stands, std::max(stands - 1, 0),
                   [&](int step) { return Stand{cast_.house, played.positions[step]}; });
}

Layers HousePlayMode::layers() const {
    const int now = game().state().steps();
    Layers all{floorLayer({cast_.house}), trailsLayer(cast_), goalsLayer(cast_)};
    if (isOpen() && cast_.count() > 1)
        all.push_back(selectionLayer(cast_, orders_.chosen));
    const GhostPosition position = game().state().position(*cast_.house);
    all.insert(all.end(), {orderedPathsLayer(orders_, position, now), ghostsLayer(cast_),
                           nextMovesLayer(orders_, position, now)});
    std::vector<ghosts::Fault> marks = refusal_;
    for (ghosts::Fault& mark : marks)
        mark.step = now;
    all.push_back(faultsLayer(std::make_shared<const std::vector<ghosts::Fault>>(std::move(marks))));
    return all;
}

void HousePlayMode::refresh() {
    followStands();
    if (followGame()) {
        clearOrders();
        cast_ = castOf(cast_.house, game().state().plan(*cast_.house));
    }
    setScene(std::make_shared<const HouseScene>(cast_, layers()));
    setLegend(HouseTexts::stepsOnly(document_));

    const Standing now = standing();
    const bool isLive = showsVerdict();
    Verdict verdict = now.verdict(isLive);
    if (cast_.count() == 0 || !document_.currentPuzzle().awaitedMap.empty())
        verdict = HouseTexts::verdict(document_, solver_);
    else if (!refusal_.empty())
        verdict = {Tone::Impossible, tr("That step is not allowed"), verdict.headline,
                   QString::fromStdString(refusal_.front().sentence)};
    else if (solver_.isDue())
        verdict = {Tone::Working, tr("Finding par…"), verdict.headline, tr("You can begin meanwhile.")};
    else if (now.isWon && cast_.count() > 1)
        verdict.detail += ' ' + tr("Your sum of costs is %1.").arg(cast_.playback->sumOfCosts());
    banner().setVerdict(verdict);
    page_->present(now, isLive);
    std::vector<TimelineMark> marks;
    for (const int slip : isLive || now.isWon ? now.slips() : std::vector<int>())
        marks.push_back({slip, TimelineMark::Kind::Alarm});
    timeline().setMarks(std::move(marks));

    const auto best = isOpen() ? bestAfter(now.steps) : nullptr;
    enablePlayCommands(best && hasSolution(best->status), now.steps > 0 || !orders_.isEmpty());
    for (QAction* action : {runAction(), nextGhost_})
        action->setEnabled(isOpen());
    takeAll_->setEnabled(isOpen() && !orders_.isEmpty());
    setHint(now.isWon && now.steps > 0
                ? tr("Scrub your plan on the timeline, or export it from the File menu.")
                : QString());
}

} // namespace triptych::ui
