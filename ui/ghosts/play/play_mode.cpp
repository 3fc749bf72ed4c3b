#include "ui/ghosts/play/play_mode.h"

#include "ui/ghosts/house_exports.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/play/house_course.h"
#include "ui/ghosts/play/move_tool.h"
#include "ui/ghosts/play/orders_layer.h"
#include "ui/ghosts/play/play_page.h"
#include "ui/widgets/controls.h"

#include <QAction>

#include <algorithm>
#include <limits>
#include <utility>

namespace triptych::ui {
namespace {

/// In the order of `sides`, and then a wait.
constexpr QLatin1String letterOfMove("rdluw");

} // namespace

HousePlayMode::HousePlayMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver)
    : PlayMode(tab,
               {tr("Play"), tr("Move the ghosts yourself, and try to match par"), "ghosts/play", tr("Step"),
                tr("Take Step")},
               houseCourse(), {.slowest = 5, .longest = 10}),
      document_(document), solver_(solver), own_(document.currentPuzzle().house),
      clue_({.work =
                 [](const auto& key, const auto&) {
                     return HouseClue(ghosts::SharedHouse(houseAt(key.first)), *key.second);
                 },
             .bytes = [](const auto& key, const HouseClue&) { return 2 * key.first.house->size().area(); }}),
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
    watch({&solver, &levelPar_, &onward_, &clue_});
    for (const DerivedBase* value : std::initializer_list<DerivedBase*>{&solver, &levelPar_, &onward_})
        connect(value, &DerivedBase::arrived, this, [this] {
            if (awaitsFinish_)
                finish();
        });
    connect(&document, &DocumentBase::advanced, this, [this] {
        if (const auto before = std::exchange(own_, document_.currentPuzzle().house); before != own_)
            followOwnPuzzle();
    });
    clearOrders();
}

ghosts::House HousePlayMode::houseAt(const Stand& stand) {
    ghosts::House house = *stand.house;
    for (int ghost = 0; ghost < house.ghostCount(); ++ghost)
        house.ghosts[ghost].start = (*stand.position)[ghost];
    return house;
}

HousePlayMode::Onward::Rules HousePlayMode::onwardRules() {
    return {.work = [](const Stand& stand,
                       const auto& task) { return ghosts::solve(houseAt(stand), task.budget); },
            .bytes =
                [](const Stand& stand, const ghosts::Solution& best) {
                    return sizeof(Cell) * stand.position->size() * (best.plan.steps() + 2);
                }};
}

void HousePlayMode::buildActions() {
    stopAction()->setVisible(false);
    banner().addButton(takeAll_);
    addGame(page_, {takeAll_, nextGhost_});
    extendToolTip(takeAll_, tr("Takes steps until the paths end or collide"));

    connect(takeAll_, &QAction::triggered, this, [this] { takeSteps(std::numeric_limits<int>::max()); });
    connect(nextGhost_, &QAction::triggered, this, [this] {
        orders_.chosen = (orders_.chosen + 1) % cast_.count();
        canvas().reveal(cast_.cellOf(orders_.chosen, game().state().steps()));
        update();
    });
}

std::vector<TextExport> HousePlayMode::textExports() const {
    if (!isPlaying())
        return {};
    const HouseGame& played = game().state();
    return HouseExports::planExports(tr("My Plan"), cast_.house, cast_.playback->plan,
                                     played.isWon(*cast_.house) ? std::to_string(played.steps()) + '\n'
                                                                : std::string(),
                                     played.steps() == 0 ? tr("You have not taken a step yet.") : QString());
}

bool HousePlayMode::awaitsMap() const {
    return playsOwnPuzzle() && !document_.currentPuzzle().awaitedMap.empty();
}

bool HousePlayMode::isFindingPar() const {
    return playsOwnPuzzle() ? solver_.isDue() : levelPar_.isDue();
}

bool HousePlayMode::isOpen() const {
    return isPlaying() && !awaitsMap() && !game().state().isWon(*cast_.house);
}

void HousePlayMode::clearOrders() {
    orders_.paths.assign(cast_.count(), {});
    refusal_.clear();
}

void HousePlayMode::setUp(const std::string& text) {
    cast_ = {text.empty() ? own_ : houseOfLevel(text)};
    orders_.chosen = 0;
    clearOrders();
    if (text.empty())
        solver_.insist();
}

std::string HousePlayMode::documentText(const QString& name) const {
    return ghosts::writeSavedHouses({{{.house = cast_.house, .name = name.toStdString()}}});
}

Thumbnail HousePlayMode::ownThumbnail() const {
    return thumbnailOfHouse(own_);
}

void HousePlayMode::rest() {
    levelPar_.release();
    onward_.release();
    clue_.release();
    awaitsFinish_ = false;
}

QStringList HousePlayMode::writeMoves(const HouseGame& played) const {
    QStringList words;
    GhostPosition before = HouseGame().position(*cast_.house);
    for (const auto& after : played.positions) {
        QString& word = words.emplace_back();
        for (std::size_t ghost = 0; ghost < before.size(); ++ghost)
            word += letterOfMove[std::ranges::find(sides, (*after)[ghost] - before[ghost]) - sides.begin()];
        before = *after;
    }
    return words;
}

bool HousePlayMode::readMove(const QString& word, HouseGame& played) const {
    GhostPosition next = played.position(*cast_.house);
    if (word.size() != std::ssize(next))
        return false;
    for (int ghost = 0; ghost < word.size(); ++ghost) {
        const qsizetype letter = letterOfMove.indexOf(word[ghost]);
        if (letter < 0)
            return false;
        if (letter < std::ssize(sides))
            next[ghost] = next[ghost] + sides[letter];
    }
    return played.tryStep(*cast_.house, std::move(next)).empty();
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
    dropHint();
    update();
}

std::optional<int> HousePlayMode::firstSlipOf(const Standing& now) {
    const std::vector<int> slips = now.slips();
    return slips.empty() ? std::nullopt : std::optional(slips.front());
}

void HousePlayMode::prepareHint() {
    refusal_.clear();
    timeline().jumpTo(firstSlipOf(standing()).value_or(timeline().length()));
}

void HousePlayMode::makeHintedMove() {
    const auto slip = firstSlipOf(standing());
    const auto best = bestAfter(game().state().steps());
    game().edit(tr("Hint"), [&](HouseGame& played) {
        if (slip)
            return played.positions.resize(*slip - 1);
        GhostPosition next;
        for (const ghosts::Path& path : best->plan.paths)
            next.push_back(path[1]);
        played.tryStep(*cast_.house, std::move(next));
    });
}

std::shared_ptr<const HouseClue> HousePlayMode::clueFor(const Standing& now) {
    const auto best = bestAfter(now.steps);
    if (hintStage() == HintStage::None || now.isBeingChecked || firstSlipOf(now) || !best ||
        !hasSolution(best->status)) {
        clue_.release();
        return nullptr;
    }
    return clue_.of(
        {{cast_.house, std::make_shared<const GhostPosition>(game().state().position(*cast_.house))}, best});
}

void HousePlayMode::finish() {
    const auto best = bestAfter(game().state().steps());
    awaitsFinish_ = !best;
    if (best && hasSolution(best->status))
        game().edit(tr("Finish"), [&](HouseGame& played) { played.finishWith(best->plan); });
    update();
}

void HousePlayMode::restart() {
    clearOrders();
    PlayMode::restart();
    update();
}

std::shared_ptr<const ghosts::Solution> HousePlayMode::bestAfter(int step) const {
    return step > 0           ? onward_.value(step - 1)
           : playsOwnPuzzle() ? solver_.answer().solution
                              : levelPar_.value();
}

Standing HousePlayMode::standing() const {
    const HouseGame& played = game().state();
    Standing now;
    now.steps = played.steps();
    now.isWon = played.isWon(*cast_.house);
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
    if (!playsOwnPuzzle())
        levelPar_.of(
            {cast_.house, std::make_shared<const GhostPosition>(HouseGame().position(*cast_.house))});
    const bool isHopeless = bestAfter(0) && bestAfter(0)->status == Status::Impossible;
    const int stands = isHopeless ? 0 : played.ownSteps();
    onward_.follow(stands, std::max(stands - 1, 0),
                   [&](int step) { return Stand{cast_.house, played.positions[step]}; });
}

Layers HousePlayMode::layers(const HouseClue* clue) const {
    const int now = game().state().steps();
    Layers all{floorLayer({cast_.house}), trailsLayer(cast_), goalsLayer(cast_)};
    if (clue && hintStage() == HintStage::Why)
        all.insert(all.begin() + 2, clue->route());
    if (isOpen() && cast_.count() > 1 && !clue)
        all.push_back(selectionLayer(cast_, orders_.chosen));
    const GhostPosition position = game().state().position(*cast_.house);
    all.insert(all.end(), {orderedPathsLayer(orders_, position, now), ghostsLayer(cast_),
                           nextMovesLayer(orders_, position, now)});
    std::vector<ghosts::Fault> marks = refusal_;
    for (ghosts::Fault& mark : marks)
        mark.step = now;
    all.push_back(faultsLayer(std::make_shared<const std::vector<ghosts::Fault>>(std::move(marks))));
    if (clue)
        all.push_back(clue->rings());
    return all;
}

Verdict HousePlayMode::verdictOf(const Standing& now) const {
    Verdict verdict = now.verdict(showsVerdict());
    if (cast_.count() == 0 || awaitsMap())
        return HouseTexts::verdict(document_, solver_);
    if (!refusal_.empty())
        return {Tone::Impossible, tr("That step is not allowed"), verdict.headline,
                QString::fromStdString(refusal_.front().sentence)};
    if (isFindingPar())
        return {Tone::Working, tr("Finding par…"), verdict.headline, tr("You can begin meanwhile.")};
    if (hintStage() != HintStage::None && (now.isBeingChecked || clue_.isBusy()))
        verdict.tone = Tone::Working;
    if (now.isWon && playsOwnPuzzle() && document_.speaksOfSums())
        verdict.detail += ' ' + tr("Your sum of costs is %1.").arg(cast_.playback->sumOfCosts());
    return verdict;
}

HousePlayMode::GameView HousePlayMode::showGame() {
    followStands();
    if (followGame()) {
        awaitsFinish_ = false;
        clearOrders();
        cast_ = castOf(cast_.house, game().state().plan(*cast_.house));
    }
    const Standing now = standing();
    const auto clue = clueFor(now);
    setScene(std::make_shared<const HouseScene>(cast_, layers(clue.get())));
    setLegend(playsOwnPuzzle() ? HouseTexts::stepsOnly(document_) : std::vector<Legend::Item>());
    page_->present(now, showsVerdict());
    std::vector<TimelineMark> marks;
    const bool showsSlips = showsVerdict() || now.isWon || hintStage() != HintStage::None;
    for (const int slip : showsSlips ? now.slips() : std::vector<int>())
        marks.push_back({slip, TimelineMark::Kind::Alarm});
    timeline().setMarks(std::move(marks));
    nextGhost_->setEnabled(isOpen());
    takeAll_->setEnabled(isOpen() && !orders_.isEmpty());
    takeAll_->setVisible(!now.isWon);

    const auto best = isOpen() ? bestAfter(now.steps) : nullptr;
    GameView view{.verdict = verdictOf(now), .canMove = isOpen()};
    // While the position is being checked help can already be asked for.
    view.canHelp = isOpen() && (best ? hasSolution(best->status) : onward_.isBusy() || isFindingPar());
    if (const auto slip = now.isBeingChecked ? std::nullopt : firstSlipOf(now))
        view.hint = {tr("Look back at step %1, which has a cross on the timeline.").arg(*slip),
                     tr("Before step %1 all could be home in %2, and after it only in %3.")
                         .arg(*slip)
                         .arg(HouseTexts::steps(*now.bestEnds[*slip - 1]))
                         .arg(*now.bestEnds[*slip]),
                     tr("takes you back to before it")};
    else if (clue)
        view.hint = {clue->where(), clue->why(now.steps), tr("takes a step")};
    if (now.isWon && now.steps > 0 && !isFindingPar()) {
        const int over = hasSolution(now.status) ? std::max(now.steps - now.par, 0) : 0;
        view.win = {over > 0 ? tr("%1 over par").arg(over) : tr("On par"), over};
        setHint(tr("Scrub your plan on the timeline, or export it from the File menu."));
    }
    return view;
}

} // namespace triptych::ui
