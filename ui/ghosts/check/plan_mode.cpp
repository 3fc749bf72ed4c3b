#include "ui/ghosts/check/plan_mode.h"

#include "core/common/text.h"
#include "ui/frame/tab_frame.h"
#include "ui/ghosts/check/agents_page.h"
#include "ui/ghosts/house_exports.h"
#include "ui/ghosts/house_texts.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

#include <algorithm>
#include <utility>

namespace triptych::ui {
namespace {

/// From this size of cell on, the ghosts of a crowd show their numbers.
constexpr double legibleCell = 28;

QComboBox* makePlanChoice(const QString& name) {
    QComboBox* choice = makeComboBox(name);
    choice->setToolTip(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(6);
    ignoreWheelUnlessFocused(choice);
    return choice;
}

} // namespace

PlanCheckMode::PlanCheckMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver,
                             HouseSolver& sumSolver)
    : CheckMode(tab, "ghosts/plans", tr("Step")), document_(document), solver_(solver), sumSolver_(sumSolver),
      vanish_(makeSwitch(this, tr("Agents vanish"), Qt::Key_V)),
      follow_(makeSwitch(this, tr("Follow it"), Qt::Key_F)),
      shownChoice_(makePlanChoice(tr("Plan to check"))),
      otherChoice_(makePlanChoice(tr("Plan to compare it with"))), agentsPage_(new AgentsPage(follow_)) {
    buildChoices();
    buildAgentsPage();
    answerPage().addStretch(1);
    addTool(std::make_unique<ClickTool>(ToolInfo{.name = tr("Select"),
                                                 .hint = tr("Click an agent to see its route. Drag to pan."),
                                                 .dragPans = true},
                                        std::bind_front(&PlanCheckMode::selectAt, this)));
    watch({&solver, &sumSolver, &studies_, &distances_, &differences_});
}

void PlanCheckMode::buildChoices() {
    answerPage().insertLayout(0, makeRow({{shownChoice_, 1}, new QLabel(tr("against")), {otherChoice_, 1}}));
    connect(shownChoice_, &QComboBox::activated, this, [this](int index) {
        if (const int before = std::exchange(shown_, index); other_ == index)
            other_ = before;
        update();
    });
    connect(otherChoice_, &QComboBox::activated, this, [this](int entry) {
        const std::optional<int> before =
            std::exchange(other_, entry > 0 ? std::optional(entry - 1) : std::nullopt);
        if (other_ == shown_)
            shown_ = before.value_or((shown_ + 1) % static_cast<int>(plans().size()));
        sideBySideAction()->setChecked(true);
        update();
    });

    extendToolTip(vanish_, tr("Each is gone from the step after its path ends on its goal"));
    connect(vanish_, &QAction::triggered, this, &PlanCheckMode::setVanishing);
    banner().addOption(makeCheckBox(vanish_));
}

void PlanCheckMode::buildAgentsPage() {
    addPage(agentsPage_, tr("Agents"));
    QAction* seek = makeAction(this, {}, tr("Go to Agent"), Qt::Key_G, [this] {
        showPage(agentsPage_);
        agentsPage_->askForAgent();
    });
    addCommands({vanish_, seek});
    extendToolTip(follow_, tr("Keeps the selected agent in the middle of the view"));
    addViewOption(follow_);
    connect(agentsPage_, &AgentsPage::agentChosen, this, [this](int ghost) {
        select({ghost});
        canvas().reveal(onStage(shown_).cast.cellOf(ghost, timeline().time()));
    });
    connect(agentsPage_, &AgentsPage::agentSought, this, [this](int ghost) {
        select({ghost});
        centreOnSelected();
    });
    connect(follow_, &QAction::toggled, this, [this](bool isOn) {
        if (isOn)
            centreOnSelected();
    });
    connect(&timeline(), &Timeline::timeChanged, this, [this](double time) {
        if (isActive() && follow_->isChecked() && !selected_.empty())
            canvas().centreOn(onStage(shown_).cast.placeOf(selected_.front(), time));
    });
}

void PlanCheckMode::enter() {
    pages().setCurrentIndex(0);
    solver_.insist();
}

void PlanCheckMode::leave() {
    studies_.release();
    distances_.release();
    differences_.release();
    titles_.clear();
    selected_.clear();
    marked_.reset();
    CheckMode::leave();
}

void PlanCheckMode::stop() {
    solver_.stop();
    sumSolver_.stop();
}

void PlanCheckMode::closeAnswer() {
    document_.edit(tr("Close Answer"), document_.onCurrent([index = shown_](ghosts::SavedHouse& saved) {
        saved.plans.erase(saved.plans.begin() + index);
    }));
}

void PlanCheckMode::setVanishing(bool vanishes) {
    ghosts::OpenedPlan opened = *plans()[shown_];
    opened.vanishes = vanishes;
    document_.edit(tr("Change Vanishing"),
                   document_.onCurrent([index = shown_, changed = std::make_shared<const ghosts::OpenedPlan>(
                                                            std::move(opened))](ghosts::SavedHouse& saved) {
                       saved.plans[index] = changed;
                   }));
}

void PlanCheckMode::showFault(int index) {
    const auto study = studies_.value();
    if (!study || !study->playback)
        return;
    const ghosts::FaultCause& cause = study->inspection.causes[index];
    select(cause.ghosts);
    timeline().jumpTo(cause.step);
    centreOnSelected();
}

void PlanCheckMode::select(std::vector<int> chosen) {
    selected_ = std::move(chosen);
    update();
    if (follow_->isChecked())
        centreOnSelected();
}

void PlanCheckMode::selectAt(Cell place) {
    const auto* both = dynamic_cast<const SideBySide*>(canvas().scene().get());
    const bool isRight = both && both->isOnRight(place);
    const auto ghost = onStage(isRight ? other_ : shown_)
                           .cast.ghostAt(isRight ? place - both->offsetOfRight() : place, timeline().time());
    select(ghost ? std::vector{*ghost} : std::vector<int>());
}

void PlanCheckMode::centreOnSelected() {
    if (selected_.empty())
        return;
    if (const double cell = canvas().viewport().cell.height(); cell < legibleCell)
        canvas().zoomBy(legibleCell / cell);
    const QPointF place = onStage(shown_).cast.placeOf(selected_.front(), timeline().time());
    const Viewport view = canvas().viewport();
    // A house that is wholly in view stays where it is.
    if (follow_->isChecked() || !view.area.contains(view.rectOf(canvas().scene()->bounds(0))))
        canvas().centreOn(place);
}

QString PlanCheckMode::titleOf(int index) const {
    const std::string& name = plans()[index]->name;
    if (name.empty())
        return plans().size() == 1 ? tr("Theirs") : tr("Plan %1").arg(index + 1);
    const auto namesakes = std::count_if(plans().begin(), plans().begin() + index,
                                         [&](const ghosts::SharedPlan& each) { return each->name == name; });
    const QString title = QString::fromStdString(printable(name));
    return namesakes == 0 ? title : QString("%1 (%2)").arg(title, QString::number(namesakes + 1));
}

PlanOnStage PlanCheckMode::onStage(std::optional<int> index) const {
    // Both sides name the agents as the plan that is being checked does.
    Cast cast{.house = document_.currentPuzzle().house, .terms = {plans()[shown_], &plans()[shown_]->terms}};
    if (index) {
        const auto study = studies_.value(*index);
        cast.playback = study ? study->playback : nullptr;
        return {titleOf(*index), cast, plans()[*index], study};
    }
    cast.playback = shownSolver().answer().playback;
    if (const auto progress = shownSolver().progress(); progress && !cast.playback) {
        cast.playback = progress->best;
        return {tr("Ours, so far"), cast};
    }
    return {tr("Ours"), cast};
}

/// A plan that has just come is the one to check, against the one before it.
void PlanCheckMode::followPlans() {
    const auto count = static_cast<int>(plans().size());
    QStringList titles;
    for (int index = 0; index < count; ++index)
        titles << titleOf(index);
    if (titles != titles_ || (shown_ + 1 < count && plans().back() != newest_.lock())) {
        titles_ = titles;
        shown_ = count - 1;
        other_ = count > 1 ? std::optional(count - 2) : std::nullopt;
        shownChoice_->clear();
        shownChoice_->addItems(titles);
        otherChoice_->clear();
        otherChoice_->addItems(QStringList(tr("Ours")) + titles);
    }
    newest_ = plans().back();
    if (other_ == shown_)
        other_.reset();
    if (std::exchange(ghostCount_, document_.house().ghostCount()) != document_.house().ghostCount())
        selected_.clear();
    studies_.follow(count, shown_, [this](int index) {
        return PlanInHouse{document_.currentPuzzle().house, plans()[index]};
    });
}

void PlanCheckMode::refresh() {
    if (!isOffered())
        return;
    followPlans();
    const PlanOnStage theirs = onStage(shown_);
    const PlanOnStage other = onStage(other_);
    std::vector<FindingList::Finding> rows;
    if (theirs.study)
        for (const ghosts::FaultCause& cause : theirs.study->inspection.causes)
            rows.push_back({QString::fromStdString(printable(theirs.study->inspection.sentenceOf(cause)))});
    presentFaults(std::move(rows));
    presentScenes(panelOfPlan(theirs, selected_),
                  other.cast.playback ? std::optional(panelOfPlan(other, selected_)) : std::nullopt);
    showTimeline(theirs);
    showChoices();

    AgentsPage::Facts facts{theirs.cast.house, theirs.cast.terms, theirs.cast.playback,
                            distances_.of(theirs.cast.house)};
    if (facts.playback && other.cast.playback && sideBySideAction()->isChecked()) {
        facts.other = other.cast.playback;
        facts.apart = differences_.of({facts.playback, facts.other});
    }
    agentsPage_->present(facts, selected_.empty() ? std::nullopt : std::optional(selected_.front()));
    banner().setVerdict(verdict());
    stopAction()->setEnabled(solver_.isBusy() || sumSolver_.isBusy());
}

void PlanCheckMode::showChoices() {
    shownChoice_->setCurrentIndex(shown_);
    otherChoice_->setCurrentIndex(other_ ? *other_ + 1 : 0);
    sideBySideAction()->setText(other_ ? tr("Show both") : tr("Show ours beside it"));
    vanish_->setChecked(plans()[shown_]->vanishes);
    follow_->setEnabled(!selected_.empty());
}

void PlanCheckMode::showTimeline(const PlanOnStage& theirs) {
    timeline().setPace(std::max(3.0, timeline().length() / 20.0));
    if (std::exchange(marked_, theirs.study) == theirs.study || !theirs.study)
        return;
    std::vector<TimelineMark> marks;
    for (const ghosts::Fault& fault : theirs.study->inspection.faults)
        if (marks.empty() || marks.back().step != fault.step)
            marks.push_back({fault.step, TimelineMark::Kind::Alarm});
    timeline().setMarks(std::move(marks));
    const std::vector<ghosts::FaultCause>& causes = theirs.study->inspection.causes;
    timeline().jumpTo(causes.empty() ? 0 : causes.front().step);
}

ghosts::Comparison PlanCheckMode::comparison() const {
    const auto alone = distances_.value();
    return compare(*plans()[shown_], alone ? *alone : GhostDistances(),
                   {solver_.answer().solution.get(), sumSolver_.answer().solution.get()});
}

Verdict PlanCheckMode::verdict() const {
    const auto study = studies_.value();
    if (!study)
        return {Tone::Working, tr("Checking…"), "…"};
    const ghosts::PlanInspection& inspection = study->inspection;
    if (const std::size_t faults = inspection.faults.size(); faults > 0)
        return verdictOf(Mark::Wrong, countOfFaults(faults), QString::fromStdString(inspection.summary()));

    const ghosts::Objective objective = document_.state().objective;
    const ghosts::Comparison standing = comparison();
    const int cost = standing.by(objective).ofPlan;
    const QString headline = HouseTexts::headline(objective, cost, cost);
    if (!document_.currentPuzzle().awaitedMap.empty())
        return verdictOf(Mark::Unknown, headline, tr("Open the map to check it against the walls."));
    const Mark mark = markOf(standing, objective);
    Verdict result =
        verdictOf(mark, headline, QString::fromStdString(writeComparison(standing)).simplified());
    if (mark != Mark::Best && !standing.vanishes && shownSolver().isDue())
        result = {Tone::Working, tr("Legal. Looking for a better plan…"), headline, result.detail};
    return result;
}

std::vector<TextExport> PlanCheckMode::textExports() const {
    if (!isOffered())
        return {};
    const PlanOnStage theirs = onStage(shown_);
    const auto writeMarks = [study = theirs.study, verdict = verdict().detail] {
        return study->inspection.faults.empty() ? verdict.toStdString() + '\n'
                                                : writeFaults(study->inspection);
    };
    const TextExport marks = marksExport(writeMarks, theirs.study != nullptr);
    const QString unplayable = theirs.study && !theirs.cast.playback
                                   ? tr("The plan is for another number of ghosts.")
                                   : marks.obstacle;
    const auto writeAgents = [text = agentsPage_->asCsv()](const QString&, const Budget&) { return text; };
    std::vector<TextExport> all{marks,
                                {.title = tr("Their Agents' Delays"),
                                 .files = {{".csv", writeAgents}},
                                 .obstacle = unplayable,
                                 .nameEnding = "-delays"}};
    std::ranges::move(HouseExports::planExports(tr("Their Plan"), theirs.cast.house,
                                                {theirs.opened, &theirs.opened->plan}, {}, unplayable),
                      std::back_inserter(all));
    return all;
}

} // namespace triptych::ui
