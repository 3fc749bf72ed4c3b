#include "ui/ghosts/why/proof_view.h"

#include "core/ghosts/insight/ways.h"
#include "core/ghosts/wording.h"
#include "ui/ghosts/cause_layers.h"
#include "ui/ghosts/ghost_painter.h"
#include "ui/ghosts/house_layers.h"
#include "ui/ghosts/house_texts.h"
#include "ui/ghosts/why/proof_layers.h"
#include "ui/ghosts/why/proof_page.h"
#include "ui/ghosts/why/shade_layer.h"
#include "ui/ghosts/why/time_diagram.h"

#include <QPainter>

namespace triptych::ui {
namespace {

HouseScene::Remarks remarksOn(const std::shared_ptr<const ghosts::OnTime>& onTime) {
    const auto known = [last = static_cast<int>(onTime->counts.size()) - 1](int step) {
        return std::min(step, last);
    };
    return {[=](int step) {
                const std::int64_t count = onTime->counts[known(step)];
                return (count == 1 ? tr("1 position") : tr("%L1 positions").arg(count)) + ' ' +
                       tr("on time for step %1").arg(onTime->deadline);
            },
            [=](Cell place, int step) {
                std::vector<int> here;
                for (std::size_t member = 0; member < onTime->ghosts.size(); ++member)
                    if (std::ranges::binary_search(onTime->cells[known(step)][member], place))
                        here.push_back(onTime->ghosts[member]);
                return here.empty() ? QString() : tr("%1 can be here on time").arg(namesOfGhosts(here));
            }};
}

} // namespace

ProofView::ProofView()
    : page_(new ProofPage),
      ladder_(
          {.work = [](const Solved& key,
                      const auto& task) { return ghosts::buildLadder(*key.first, *key.second, task.budget); },
           .isFinal = [](const ghosts::Ladder& ladder) { return !ladder.limit; },
           .keepTheBetter = keepTheFurther([](const ghosts::Ladder& ladder) {
               return std::ranges::count_if(
                   ladder.rungs, [](const ghosts::Rung& each) { return isProved(each.solution.status); });
           }),
           .bytes = [](const Solved& key,
                       const ghosts::Ladder&) { return 3 * bytesOfPlan(key.second->plan); }}),
      onTime_(
          {.work =
               [](const GroupDeadline& key, const auto& task) {
                   const auto& [house, group, deadline] = key;
                   return ghosts::countOnTime(*house, group, deadline, task.budget);
               },
           .isFinal =
               [](const ghosts::OnTime& found) {
                   return found.limit != Limit::Stop && found.limit != Limit::Time;
               },
           .keepTheBetter = keepTheFurther([](const ghosts::OnTime& found) { return found.counts.size(); }),
           .bytes =
               [](const GroupDeadline& key, const ghosts::OnTime& found) {
                   return sizeof(Cell) * std::get<0>(key)->size().area() * found.ghosts.size() *
                          found.cells.size();
               }}),
      queueWalk_({.work =
                      [](const Solved& key, const auto&) {
                          const ghosts::Fact& fact = key.second->fact;
                          return Walk{castOf(key.first,
                                             ghosts::walkOf(*key.first, std::get<ghosts::Bottleneck>(fact)),
                                             ghosts::ghostsOf(fact))};
                      },
                  .bytes = [](const Solved&, const Walk& walk) { return walk.bytes(); }}) {
    connect(page_, &ProofPage::rungChosen, this, [this](int index) { emit rungChosen(rung(index)); });
    connect(page_, &ProofPage::deadlineChosen, this, [this](int deadline) {
        deadline_ = deadline;
        emit chosen();
    });
}

void ProofView::release() {
    ladder_.release();
    onTime_.release();
    loneWalk_.release();
    queueWalk_.release();
    page_->showLadder(nullptr);
}

void ProofView::select(Cell place) {
    if (!ladder_.value())
        return;
    for (const int ghost : shown_->rungs[shown_->decisive].ghosts)
        if (const auto [start, goal] = solved_->first->ghosts[ghost]; place == start || place == goal)
            selected_ = ghost;
    emit chosen();
}

std::shared_ptr<HouseScene> ProofView::sceneOf(Cast cast, Layers layers, HouseScene::Remarks remarks) const {
    auto scene = std::make_shared<HouseScene>(std::move(cast), std::move(layers), std::move(remarks));
    if (shown_->rungs.size() > 1)
        scene->addChart(page_->ladderChart());
    return scene;
}

int ProofView::latestDeadline() const {
    int longest = 0;
    for (const ghosts::Rung& each : shown_->rungs)
        longest = std::max(longest, each.solution.lowerBound);
    return 2 * longest + 20;
}

Exhibit ProofView::exhibit(const ghosts::SharedHouse& house,
                           const std::shared_ptr<const ghosts::Solution>& outcome) {
    solved_.emplace(house, outcome);
    const auto ladder = ladder_.of(*solved_);
    if (!ladder) {
        onTime_.release();
        page_->showLadder(nullptr);
        return Exhibit::pending(ladder_.isBusy());
    }
    if (std::exchange(shown_, ladder) != ladder) {

        selected_.reset();
        deadline_ = outcome->status == Status::Impossible ? latestDeadline() / 2
                                                          : std::max(outcome->lowerBound - 1, 0);
    }
    if (const auto asked = std::exchange(askedDeadline_, std::nullopt))
        deadline_ = std::min(*asked, latestDeadline());
    page_->showLadder(ladder.get());
    return showProof();
}

Exhibit ProofView::showProof() {
    const ghosts::Solution& outcome = *solved_->second;
    const bool isImpossible = outcome.status == Status::Impossible;
    const bool isTooEarly = isImpossible || deadline_ < outcome.lowerBound;
    const Verdict verdict{toneOf(outcome.status),
                          isImpossible ? tr("Proved impossible")
                          : outcome.status == Status::Optimal
                              ? tr("Proved shortest: %1").arg(HouseTexts::steps(outcome.lowerBound))
                              : tr("Proved so far: at least %1").arg(HouseTexts::steps(outcome.lowerBound)),
                          isImpossible ? tr("Why never?")
                          : isTooEarly ? tr("Why not %1?").arg(deadline_)
                                       : tr("In %1?").arg(HouseTexts::steps(deadline_))};
    if (std::holds_alternative<ghosts::Deadlock>(outcome.fact))
        return showDeadlock(verdict);
    const bool isAlone = rung(shown_->decisive).group.size() == 1;
    const bool isQueue = std::holds_alternative<ghosts::Bottleneck>(outcome.fact) &&
                         solved_->first->ghostCount() > ghosts::Ladder::mostCompared;
    if (!isTooEarly || (!isAlone && !isQueue))
        return showShades(verdict);
    onTime_.release();
    return isAlone ? showLoneGhost(verdict) : showQueue(verdict);
}

Exhibit ProofView::showLoneGhost(Verdict verdict) {
    const auto lone = rung(shown_->decisive);
    const QString name = namesOfGhosts(lone.group);
    const bool isWalledOff = lone.solution->status == Status::Impossible;
    page_->showProof(deadline_, latestDeadline(),
                     isWalledOff ? tr("No deadline is long enough. Mend, in Draw, opens the fewest walls.")
                                 : tr("Raise the deadline to %1 to see all the ways that ghost %2 can take.")
                                       .arg(lone.solution->lowerBound)
                                       .arg(name));
    const auto walk = loneWalk_.of({lone, std::nullopt});
    if (!walk)
        return Exhibit::pending(loneWalk_.isBusy());
    const Cast& cast = walk->cast;
    Exhibit shown{std::move(verdict), nullptr, {}, walk, lone.solution->plan.steps()};
    Layers layers{floorLayer({cast.house}), goalsLayer(cast), ghostsLayer(cast)};
    if (isWalledOff) {
        layers.front() = floorLayer({cast.house, nullptr, {walk, &walk->confines}, 1});
        shown.verdict.detail = tr("The goal of ghost %1 lies outside all that it can reach.").arg(name);
        shown.legend = {Legend::swatch(tr("all that %1 can reach").arg(name),
                                       [](const Theme& theme) { return HouseInks(theme).markedFloor; })};
    } else {
        shown.verdict.detail = tr("Even with the house to itself, ghost %1 needs %2.")
                                   .arg(name, HouseTexts::steps(lone.solution->lowerBound));
        if (cast.playback) {
            layers.insert(layers.begin() + 1, routeLayer(cast, cast.ghost(0)));
            layers.insert(layers.end() - 1, milestonesLayer(cast, deadline_));
        }
        shown.legend = {{tr("A shortest way for ghost %1, step by step").arg(name)}};
        shown.marks = {{deadline_, TimelineMark::Kind::Alarm}};
    }
    shown.scene = sceneOf(cast, std::move(layers));
    return shown;
}

Exhibit ProofView::showDeadlock(Verdict verdict) {
    onTime_.release();
    const auto& [house, outcome] = *solved_;
    const auto& deadlock = std::get<ghosts::Deadlock>(outcome->fact);
    page_->showProof(deadline_, std::nullopt,
                     tr("%1 No deadline is long enough. Mend, in Draw, opens the fewest walls.")
                         .arg(QString::fromStdString(outcome->reason.sentence)));
    verdict.detail = QString::fromStdString(ghosts::causeOf(deadlock));
    const Cast cast{house, nullptr, deadlock.ghosts};
    const bool isRing = deadlock.cause == ghosts::Deadlock::Cause::Ring;
    return {
        std::move(verdict),
        sceneOf(cast,
                Layers{floorLayer({house}), deadlockLayer(deadlock, Layer::Role::Answer), goalsLayer(cast),
                       reasonRingsLayer(cast, isRing ? std::vector<int>() : std::vector{deadlock.ghost}),
                       ghostsLayer(cast)}),
        {legendOf(deadlock)},
        outcome};
}

Exhibit ProofView::showQueue(Verdict verdict) {
    const auto& queue = std::get<ghosts::Bottleneck>(solved_->second->fact);
    const ghosts::Crossing& last =
        *std::ranges::max_element(queue.queue, {}, [](const auto& each) { return each.turn + each.rest; });
    page_->showProof(deadline_, latestDeadline(),
                     tr("Each sets out just in time for its turn, and those with the longest way beyond go "
                        "first, which is the best order. Even so, %1 crosses at step %2 and has %3 to go.")
                         .arg(nameOfGhost(last.ghost))
                         .arg(last.turn)
                         .arg(HouseTexts::steps(last.rest)));
    const auto walk = queueWalk_.of(*solved_);
    if (!walk)
        return Exhibit::pending(queueWalk_.isBusy());
    const Cast& cast = walk->cast;
    verdict.detail = QString::fromStdString(solved_->second->reason.sentence);
    return {verdict,
            sceneOf(cast, Layers{floorLayer({cast.house}), trailsLayer(cast), goalsLayer(cast),
                                 ghostsLayer(cast), bottleneckLayer(queue)}),
            {{tr("Even if they met only on the marked cells, they would be too late.")}},
            walk,
            queue.steps,
            {{deadline_, TimelineMark::Kind::Alarm}}};
}

Exhibit ProofView::showShades(Verdict verdict) {
    const std::vector<int>& group = shown_->rungs[shown_->decisive].ghosts;
    const auto onTime = onTime_.of({solved_->first, group, deadline_});
    const QString reason = QString::fromStdString(solved_->second->reason.sentence);
    if (!onTime || onTime_.isBusy()) {
        page_->showProof(deadline_, latestDeadline(), {});
        return Exhibit::pending(onTime_.isBusy());
    }
    const GroupSolution decisive = rung(shown_->decisive);
    std::optional<DrawnDiagram> diagram;
    if (hasSolution(decisive.solution->status) && !onTime->counts.empty())
        diagram = drawDiagram({.house = decisive.house,
                               .plan = {decisive.solution, &decisive.solution->plan},
                               .group = group,
                               .chosen = selected_.value_or(group[busiestMemberOf(decisive.solution->plan)]),
                               .drawn = group,
                               .onTime = onTime});
    page_->showProof(deadline_, latestDeadline(),
                     onTime->limit ? reason + ' ' + remedyFor(*onTime->limit)
                     : solved_->second->status == Status::Impossible
                         ? tr("%1 No deadline is long enough.").arg(reason)
                     : diagram ? diagram->orderChange
                               : QString());
    verdict.detail = QString::fromStdString(ghosts::sentenceOf(*onTime));
    if (!onTime->limit && !onTime->isRefuted() && solved_->second->status == Status::Optimal)
        verdict.headline = tr("%1 is enough").arg(deadline_);
    const Cast cast{solved_->first, nullptr, group};
    if (onTime->counts.empty())
        return {verdict, sceneOf(cast, plainLayers(cast))};

    Exhibit shown{verdict,
                  nullptr,
                  {{tr("On time for step %1:").arg(deadline_)}},
                  onTime,
                  static_cast<int>(onTime->counts.size()) - 1};
    const auto scene =
        sceneOf(cast,
                Layers{floorLayer({cast.house}), wakeLayer(onTime), shadeLayer(onTime), goalFramesLayer(cast),
                       meltingGhostsLayer(cast), clashLayer(cast, onTime)},
                remarksOn(onTime));
    shown.scene = scene;
    for (const int ghost : group)
        shown.legend.push_back(
            Legend::swatch(nameOfGhost(ghost), [ghost](const Theme&) { return HouseInks::fillOf(ghost); }));
    shown.legend.push_back({tr("too late"), [](QPainter& painter, const QRectF& area, const Theme& theme) {
                                painter.setPen(
                                    QPen(theme.mutedText, area.height() / 2, Qt::SolidLine, Qt::RoundCap));
                                painter.drawPoint(area.center());
                            }});
    if (diagram) {
        scene->addChart(diagram->chart);
        std::ranges::move(legendOfTimeDiagram(), std::back_inserter(shown.legend));
    }
    if (onTime->isRefuted())
        shown.marks = {{shown.steps, TimelineMark::Kind::Alarm}};
    return shown;
}

} // namespace triptych::ui
