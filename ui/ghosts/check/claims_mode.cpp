#include "ui/ghosts/check/claims_mode.h"

#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <utility>

namespace triptych::ui {
namespace {

Panel panelOfCast(const QString& title, const Cast& cast, Layers over = {}) {
    Layers layers = plainLayers(cast);
    std::ranges::move(over, std::back_inserter(layers));
    return {std::make_shared<const HouseScene>(cast, std::move(layers)), cast.steps(), title};
}

/// It ends at the first step that breaks a rule.
Panel panelOfMistake(const ghosts::SharedHouse& house, const ghosts::Explanation& explanation) {
    const QString title =
        tr("Theirs, if it is “%1”").arg(QString::fromStdString(std::string(nameOf(explanation.mistake))));
    if (explanation.plan.paths.empty())
        return panelOfCast(title, {house});
    const auto faults =
        std::make_shared<const std::vector<ghosts::Fault>>(findFaults(*house, explanation.plan));
    Panel panel = panelOfCast(title, castOf(house, explanation.plan), {faultsLayer(faults)});
    if (!faults->empty())
        panel.steps = faults->front().step;
    return panel;
}

/// The culprit of the whole file, if it is among them.
const ghosts::Explanation* likeliestOf(const ghosts::ClaimMarking& marking,
                                       const std::vector<ghosts::Mistake>& culprits) {
    if (marking.mark() != Mark::Wrong || marking.explanations.empty())
        return nullptr;
    return &*std::ranges::max_element(marking.explanations, {}, [&](const ghosts::Explanation& each) {
        return std::pair(std::ranges::count(culprits, each.mistake), each.mistake != ghosts::Mistake::Alone);
    });
}

} // namespace

ClaimsCheckMode::ClaimsCheckMode(TabFrame& tab, HouseDocument& document, HouseSolver& solver)
    : CheckMode(tab, "ghosts/claims", tr("Step")), document_(document), solver_(solver),
      explanations_({.work =
                         [](const Claimed& claimed, const auto& task) {
                             return explainClaim(*claimed.first, claimed.second.value_or(ghosts::Claim()),
                                                 ghosts::allMistakes, task.budget);
                         },
                     .isReady = [](const Claimed& claimed) { return claimed.second.has_value(); }}),
      culprit_(makeLabel()), why_(new QPushButton) {
    explanations_.setAutomatic(false);
    explanations_.track(document,
                        [](const ghosts::SavedHouse& saved) { return Claimed{saved.house, saved.claim}; });
    why_->setAccessibleName(tr("See the Proof"));
    answerPage().insertWidget(0, culprit_);
    answerPage().insertWidget(0, why_);
    answerPage().addStretch(1);
    watch({&solver, &explanations_});
    connect(why_, &QPushButton::clicked, this, [this] {
        emit proofRequested(document_.currentPuzzle().claim.value_or(ghosts::Claim()).steps.value_or(0));
    });
}

bool ClaimsCheckMode::isOffered() const {
    return document_.currentPuzzle().plans.empty() &&
           std::ranges::any_of(document_.state().houses,
                               [](const ghosts::SavedHouse& saved) { return saved.claim.has_value(); });
}

void ClaimsCheckMode::seekFirstFault() {
    seeksFirstFault_ = true;
    solver_.startAll();
    update();
}

void ClaimsCheckMode::enter() {
    solver_.startAll();
    explanations_.setAutomatic(true);
}

void ClaimsCheckMode::leave() {
    explanations_.setAutomatic(false);
    seeksFirstFault_ = false;
    played_ = {};
    CheckMode::leave();
}

void ClaimsCheckMode::closeAnswer() {
    document_.editList(tr("Close Answer"), [current = document_.currentIndex()](ghosts::SavedHouses& saved) {
        for (ghosts::SavedHouse& house : saved.houses)
            house.claim.reset();
        return current;
    });
}

void ClaimsCheckMode::showFault(int index) {
    played_ = {};
    seeksFirstFault_ = false;
    document_.setCurrentIndex(wrong_[index]);
    update();
}

std::optional<ghosts::ClaimMarking> ClaimsCheckMode::markingOf(int index) const {
    const auto& claim = document_.state().houses[index].claim;
    const auto solution = solver_.answer(index).solution;
    if (!claim || !solution)
        return std::nullopt;
    ghosts::ClaimMarking marking(*claim, *solution);
    if (const auto found = explanations_.value(index))
        marking.explanations = *found;
    return marking;
}

void ClaimsCheckMode::markAll() {
    markings_.clear();
    marked_.clear();
    wrong_.clear();
    std::vector<FindingList::Finding> rows;
    for (int index = 0; index < document_.count(); ++index) {
        auto marking = markingOf(index);
        if (!marking)
            continue;
        if (marking->mark() == Mark::Wrong) {
            wrong_.push_back(index);
            rows.push_back(
                {QString("%1: %2").arg(document_.titleOf(index), QString::fromStdString(marking->reason()))});
        }
        marked_.push_back(index);
        markings_.push_back(std::move(*marking));
    }
    presentFaults(std::move(rows));
    culprits_ = commonMistakes(markings_, Mark::Best, commonMistakes(markings_, Mark::Wrong));
    showMessage(culprit_, isBusy() || markings_.size() < 2
                              ? QString()
                              : QString::fromStdString(wordsForCulprits(culprits_)));
}

void ClaimsCheckMode::refresh() {
    markAll();
    if (!solver_.isBusy() && std::exchange(seeksFirstFault_, false) && !wrong_.empty() &&
        !std::ranges::binary_search(wrong_, document_.currentIndex()))
        QTimer::singleShot(0, this, [this, first = wrong_.front()] {
            document_.setCurrentIndex(std::min(first, document_.count() - 1));
        });
    const auto marking = markingOf(document_.currentIndex());
    showHouse(marking);
    showVerdict(marking);
    why_->setVisible(marking && marking->isTooLow());
    if (marking)
        why_->setText(tr("See Why %1 Will Not Do").arg(marking->claim.steps.value_or(0)));
    stopAction()->setEnabled(isBusy());
}

void ClaimsCheckMode::showHouse(const std::optional<ghosts::ClaimMarking>& marking) {
    const ghosts::SharedHouse& house = document_.currentPuzzle().house;
    const HouseAnswer answer = solver_.answer();
    const Panel ours = panelOfCast(tr("Ours"), {house, answer.playback});
    const ghosts::Explanation* likeliest = marking ? likeliestOf(*marking, culprits_) : nullptr;
    const Panel theirs = likeliest ? panelOfMistake(house, *likeliest) : ours;
    presentScenes(theirs, likeliest && answer.playback ? std::optional(ours) : std::nullopt);
    const decltype(played_) shown{answer.solution, explanations_.value()};
    if (std::exchange(played_, shown) == shown)
        return;
    timeline().setPace(std::max(2.0, timeline().length() / 9.0));
    timeline().jumpTo(0);
    // An illegal plan is played up to its fault, and a needless wait is best seen against the whole of ours.
    if (likeliest && isLenient(likeliest->mistake))
        timeline().playTo(theirs.steps);
    else if (marking && marking->mark() == Mark::Wrong && !marking->isTooLow())
        timeline().play();
}

/// The badge and the headline are about the whole file, and the detail about the house in view.
void ClaimsCheckMode::showVerdict(const std::optional<ghosts::ClaimMarking>& marking) {
    QStringList detail{document_.titleOf(document_.currentIndex()) + ':'};
    if (marking)
        detail << QString::fromStdString(marking->reason()) << QString::fromStdString(marking->hint());
    else
        detail << (document_.currentPuzzle().claim ? tr("It is not solved yet.")
                                                   : tr("There is no answer to check."));
    const auto playback = solver_.answer().playback;
    if (const ghosts::Explanation* likeliest = marking ? likeliestOf(*marking, culprits_) : nullptr;
        likeliest && playback)
        if (const auto step = firstShunnedStep(*playback->plan, likeliest->mistake))
            detail << tr("It would never make our step %1.").arg(*step);

    const auto claims = std::ranges::count_if(
        document_.state().houses, [](const ghosts::SavedHouse& saved) { return saved.claim.has_value(); });
    const auto right = std::ranges::count(markings_, Mark::Best, &ghosts::ClaimMarking::mark);
    const QString headline = claims == 1 && !wrong_.empty() ? tr("Wrong number")
                             : !wrong_.empty() ? tr("%L1 of %L2 wrong").arg(wrong_.size()).arg(claims)
                                               : tr("%L1 of %L2 right").arg(right).arg(claims);
    Verdict verdict = verdictOf(!wrong_.empty()   ? Mark::Wrong
                                : right == claims ? Mark::Best
                                                  : Mark::Unknown,
                                headline, detail.join(' ').simplified());
    if (isBusy())
        verdict = {Tone::Working, tr("Checking…"), verdict.headline, verdict.detail};
    banner().setVerdict(verdict);
}

std::vector<TextExport> ClaimsCheckMode::textExports() const {
    const auto write = [markings = markings_, indices = marked_, culprits = culprits_] {
        std::string text;
        for (std::size_t row = 0; row < markings.size(); ++row)
            text += writeMarking(markings[row], indices[row] + 1);
        return text + writeSummary(markings, culprits);
    };
    return {marksExport(write, !isBusy())};
}

} // namespace triptych::ui
