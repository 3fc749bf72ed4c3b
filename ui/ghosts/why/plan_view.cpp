#include "ui/ghosts/why/plan_view.h"

#include "core/ghosts/wording.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_scene.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/why/proof_layers.h"
#include "ui/ghosts/why/time_diagram.h"
#include "ui/widgets/bar_list.h"
#include "ui/widgets/boxes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/finding_list.h"

#include <QLabel>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace triptych::ui {
namespace {

constexpr std::size_t mostKeyMoments = 9;
constexpr std::size_t mostLinesInACrowd = 12;

QString sentenceOfMoment(const ghosts::Moment& moment) {
    return tr("%1, which costs it %2")
        .arg(QString::fromStdString(ghosts::phraseOf(moment)), HouseTexts::steps(moment.cost));
}

/// A bar for each of the most delayed ghosts, in the colours of those that it makes way for.
std::vector<BarList::Bar> delayBarsOf(const std::vector<ghosts::Moment>& moments) {
    struct Delay {
        int ghost = 0;
        int total = 0;
        std::map<std::vector<int>, int> byOthers;
    };
    std::vector<Delay> delays;
    for (const ghosts::Moment& moment : moments) {
        if (delays.empty() || delays.back().ghost != moment.ghost)
            delays.push_back({moment.ghost});
        delays.back().total += moment.cost;
        delays.back().byOthers[moment.others] += moment.cost;
    }
    std::ranges::sort(delays, {}, [](const Delay& delay) { return std::pair(-delay.total, delay.ghost); });
    delays.resize(std::min<std::size_t>(delays.size(), Walk::mostDelayed));
    std::vector<BarList::Bar> bars;
    for (const auto& [ghost, total, byOthers] : delays) {
        BarList::Bar& bar = bars.emplace_back(BarList::Bar{
            nameOfGhost(ghost), 1.0 * total / delays.front().total, QString("+%1").arg(total), {}, true});
        std::set<int> all;
        QStringList shares;
        for (const auto& [others, cost] : byOthers) {
            all.insert(others.begin(), others.end());
            shares << tr("%1 for %2").arg(cost).arg(others.empty() ? tr("nobody") : namesOfGhosts(others));
        }
        for (auto other = all.begin(); other != all.end() && bar.colours.size() < 4; ++other)
            bar.colours << HouseInks::fillOf(*other);
        bar.toolTip = tr("%1 loses %2").arg(bar.label, shares.join(", "));
        if (shares.size() <= 2 && all.size() <= 3)
            bar.value = '+' + shares.join(", +");
        else
            bar.value += tr(" for %L1 others").arg(all.size());
    }
    return bars;
}

std::vector<int> ghostsWithLines(const Walk& walk) {
    if (walk.cast.count() <= Walk::mostToldInFull)
        return walk.cast.group;
    std::set<int> met{walk.chosen};
    for (const ghosts::Moment& moment : walk.moments)
        for (const int other : moment.others)
            if (moment.ghost == walk.chosen && met.size() < mostLinesInACrowd)
                met.insert(other);
    return {met.begin(), met.end()};
}

} // namespace

PlanView::PlanView() : page_(new QWidget), summary_(makeLabel()), list_(new FindingList(tr("Key moments"))) {
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMinimumHeight(90);
    layOutPage(page_, {summary_, {list_, 100}, spacer(1)});
    connect(list_, &FindingList::findingChosen, this,
            [this](int index) { emit stepChosen(listed_[index].step); });
}

void PlanView::release() {
    walk_.release();
    list_->present({});
    showMessage(summary_, {});
}

void PlanView::select(Cell place, double time) {
    if (const auto walk = walk_.value()) {
        selected_ = walk->cast.ghostAt(place, time);
        emit chosen();
    }
}

void PlanView::listMoments(const Walk& walk, bool isSum) {
    std::vector<ghosts::Moment> moments = walk.moments;
    if (walk.cast.count() > Walk::mostToldInFull && (selected_ || !isSum))
        std::erase_if(moments, [&](const ghosts::Moment& moment) { return moment.ghost != walk.chosen; });
    listed_ = ghosts::keyMoments(std::move(moments), mostKeyMoments);
    std::vector<FindingList::Finding> rows;
    rows.reserve(listed_.size());
    for (int number = 1; const ghosts::Moment& moment : listed_)
        rows.push_back({tr("%1. Step %2: %3.").arg(number++).arg(moment.step).arg(sentenceOfMoment(moment)),
                        Tone::Neutral});
    list_->present(std::move(rows));
}

Exhibit PlanView::exhibit(const GroupSolution& solved, Verdict verdict) {
    if (std::exchange(shown_, solved) != solved)
        selected_.reset();
    const ghosts::Solution& solution = *solved.solution;
    const auto walk = walk_.of({solved, selected_});
    Exhibit shown{walk ? std::move(verdict) : Exhibit::pending(walk_.isBusy()).verdict,
                  nullptr,
                  {},
                  solved.solution,
                  solution.plan.steps()};
    if (!walk)
        return shown;
    const Cast& cast = walk->cast;
    const bool isSum = solution.objective == ghosts::Objective::Sum;
    const bool isCrowd = cast.count() > Walk::mostToldInFull;
    listMoments(*walk, isSum);

    Layers layers{floorLayer({cast.house}), goalsLayer(cast), ghostsLayer(cast), momentsLayer(cast, listed_)};
    if (cast.playback)
        layers.insert(layers.begin() + 1,
                      selected_ || isCrowd ? routeLayer(cast, walk->chosen) : trailsLayer(cast));
    const auto scene = std::make_shared<HouseScene>(
        cast, std::move(layers), HouseScene::Remarks{[moments = listed_](int step) {
            const auto moment = std::ranges::find(moments, step, &ghosts::Moment::step);
            return moment == moments.end() ? QString() : QString::fromStdString(ghosts::phraseOf(*moment));
        }});
    shown.scene = scene;
    if (!cast.playback) {
        showMessage(summary_, {});
        return shown;
    }

    const auto diagram = drawDiagram(
        {cast.house, cast.playback->plan, cast.group, walk->chosen, ghostsWithLines(*walk), listed_});
    if (diagram) {
        scene->addChart(diagram->chart);
        shown.legend = legendOfTimeDiagram();
    }
    if (isSum && !walk->moments.empty())
        scene->addChart(
            barsChart(tr("Steps lost, and for whom"), delayBarsOf(walk->moments), Chart::Role::Inset));
    std::set<int> keySteps{0, shown.steps};
    for (const ghosts::Moment& moment : listed_) {
        keySteps.insert(moment.step);
        shown.marks.push_back({moment.step});
    }
    if (!listed_.empty())
        scene->setKeySteps({keySteps.begin(), keySteps.end()});
    const QString remark = isCrowd           ? tr("Click a ghost to see whom it makes way for.")
                           : listed_.empty() ? tr("Nobody has to make way.")
                                             : QString();
    showMessage(summary_, diagram ? (diagram->orderChange + ' ' + remark).trimmed() : remark);
    return shown;
}

} // namespace triptych::ui
