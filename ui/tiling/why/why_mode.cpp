#include "ui/tiling/why/why_mode.h"

#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/tiling_texts.h"

#include <QAction>
#include <QTabWidget>

#include <utility>

namespace triptych::ui {

BoardWhyMode::BoardWhyMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : Mode(tab, {tr("Why"), tr("See why no tiling is better, or why there is none"), "tiling/why", tr("Step"),
                 tr("Show the Proof")}),
      document_(document), tiler_(tiler),
      evidence_({.work = [](const tiling::Puzzle& puzzle,
                            const auto& task) { return evidenceOf(puzzle, task.budget); },
                 .isTimed = false,
                 .bytes = [](const tiling::Puzzle& puzzle,
                             const Evidence&) { return sizeof(Cell) * puzzle.board.size().area(); }}),
      race_({.work = [](const auto& seeded,
                        const auto& task) { return Race::run(seeded.first, seeded.second, task.budget); },
             .bytes = [](const auto&,
                         const Race& race) { return 4 * sizeof(tiling::SearchStep) * race.steps(); }}),
      argumentPage_(new ArgumentPage), racePage_(new RacePage) {
    addPage(argumentPage_, tr("Proof"));
    addPage(racePage_, tr("Search"));
    watch(tiler);
    watch(evidence_);
    watch(race_);
    connect(argumentPage_, &ArgumentPage::choiceChanged, this, &Mode::update);
    connect(&pages(), &QTabWidget::currentChanged, this, &Mode::update);
    connect(&timeline(), &Timeline::stepChanged, argumentPage_, &ArgumentPage::showStep);
}

bool BoardWhyMode::watchesSearch() const {
    return pages().currentWidget()->isAncestorOf(racePage_);
}

void BoardWhyMode::run() {
    subject_ = nullptr;
    watchesSearch() ? race_.start() : tiler_.start();
    update();
}

void BoardWhyMode::stop() {
    tiler_.stop();
    race_.stop();
}

void BoardWhyMode::enter() {
    tiler_.insist();
}

void BoardWhyMode::leave() {
    evidence_.release();
    race_.release();
    argued_.reset();
    if (std::exchange(raced_, nullptr))
        canvas().fit();
}

void BoardWhyMode::refresh() {
    const bool showedRace = raced_ != nullptr;
    watchesSearch() ? showRace() : showArgument();
    if (showedRace != (raced_ != nullptr))
        canvas().fit();
    runAction()->setText(watchesSearch() ? tr("Run the Searches") : tr("Show the Proof"));
    runAction()->setEnabled(banner().verdict().tone != Tone::Working);
    stopAction()->setEnabled(tiler_.isBusy() || race_.isBusy());
}

void BoardWhyMode::showArgument() {
    race_.release();
    raced_.reset();
    const tiling::Puzzle& puzzle = document_.puzzle();
    const auto evidence = evidence_.of(puzzle);
    const bool isWorking = tiler_.isDue() || evidence_.isBusy();
    // That there is no tiling may be proved long before the packing is, and gains in that change no argument.
    const auto soFar = tiler_.current();
    const bool isRefuted = soFar && soFar->status == Status::Impossible;
    const auto answer = evidence && (isRefuted || !isWorking) ? soFar : nullptr;
    const bool isSameEvidence = std::exchange(arguedEvidence_, evidence) == evidence;
    const auto before = std::exchange(argued_, answer);
    const bool isSameAnswer =
        before && answer && (before == answer || (isRefuted && before->status == Status::Impossible));
    if (!isSameEvidence || !isSameAnswer) {
        argumentPage_->present(answer ? argumentsFor(puzzle, *answer, *evidence) : std::vector<Argument>());
        subject_ = nullptr;
    }
    const Argument* argument = argumentPage_->chosen();
    const int steps = argument ? std::max(static_cast<int>(argument->steps.size()) - 1, 0) : 0;
    showBoard(argument ? argument->layers : Layers(), steps);
    setLegend(argument ? argument->legend : std::vector<Legend::Item>());
    setHint(tr("Choose an argument on the right. Play or scrub the timeline where it has steps."));
    banner().setVerdict(TilingTexts::verdict(puzzle, tiler_.current().get(), isWorking));
    playOnce(argument, steps, std::max(1.5, steps / 10.0));
}

void BoardWhyMode::showRace() {
    if (const auto race = race_.of({document_.puzzle(), document_.board().seed});
        std::exchange(raced_, race) != race)
        subject_ = nullptr;
    raced_ ? setScene(sceneOfRace(raced_)) : showBoard();
    racePage_->present(raced_.get());
    setLegend(Race::legend());
    setHint(tr("Play or scrub the timeline. At each step, each search lays or lifts one piece."));
    banner().setVerdict({race_.isBusy() ? Tone::Working : Tone::Neutral,
                         race_.isBusy() ? tr("Searching…") : tr("Watch the search"),
                         tr("Backtracking, two ways"),
                         tr("Each lays a piece over one cell, and lifts it again if that leads nowhere.")});
    playOnce(raced_.get(), raced_ ? raced_->steps() : 0, 10);
}

void BoardWhyMode::showBoard(Layers over, int steps) {
    const tiling::Board& board = document_.puzzle().board;
    Layers layers = groundLayers(document_.board());
    std::ranges::move(over, std::back_inserter(layers));
    setScene(std::make_shared<const BoardScene>(board.size(), steps, std::move(layers)));
}

void BoardWhyMode::playOnce(const void* subject, int steps, double pace) {
    if (std::exchange(subject_, subject) == subject && timeline().length() == steps)
        return;
    timeline().jumpTo(0);
    timeline().setLength(steps);
    timeline().setPace(pace);
    timeline().play();
}

} // namespace triptych::ui
