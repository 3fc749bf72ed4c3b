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
                 tr("Go On")}),
      document_(document), tiler_(tiler),
      regions_({.work = [](const tiling::Puzzle& puzzle, const auto&) { return sealedRegionsOf(puzzle); },
                .bytes = [](const tiling::Puzzle& puzzle,
                            const auto&) { return sizeof(Cell) * puzzle.board.size().area(); }}),
      why_({.work = [](const auto& answered,
                       const auto& task) { return explain(answered.first, *answered.second, task.budget); },
            .isTimed = false,
            .bytes =
                [](const auto& answered, const tiling::Why&) {
                    return 4 * sizeof(Cell) * answered.first.board.size().area();
                }}),
      race_({.work = [](const auto& seeded,
                        const auto& task) { return Race::run(seeded.first, seeded.second, task.budget); },
             .bytes = [](const auto&,
                         const Race& race) { return 4 * sizeof(tiling::SearchStep) * race.steps(); }}),
      argumentPage_(new ArgumentPage), racePage_(new RacePage) {
    addPage(argumentPage_, tr("Proof"));
    addPage(racePage_, tr("Search"));
    watch({&tiler, &regions_, &why_, &race_});
    connect(argumentPage_, &ArgumentPage::choiceChanged, this, &Mode::update);
    connect(&pages(), &QTabWidget::currentChanged, this, &Mode::update);
    connect(&timeline(), &Timeline::stepChanged, argumentPage_, &ArgumentPage::showStep);
}

void BoardWhyMode::run() {
    subject_.clear();
    showsPage(racePage_) ? race_.start() : tiler_.start();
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
    regions_.release();
    why_.release();
    race_.release();
    argued_.reset();
    raced_.reset();
    if (canvas().scene()->isCloseUp() || showsPage(racePage_))
        canvas().fit();
}

void BoardWhyMode::refresh() {
    const auto before = canvas().scene();
    showsPage(racePage_) ? showRace() : showArgument();
    if (before && before->bounds(0) != canvas().scene()->bounds(0))
        canvas().fit();
    // All plays by itself, so there is nothing to start unless it was cut short.
    const Tone tone = banner().verdict().tone;
    runAction()->setVisible(tone == Tone::Warning || (tone != Tone::Working && !raced_ && !argued_));
    stopAction()->setEnabled(tiler_.isBusy() || race_.isBusy());
}

void BoardWhyMode::showArgument() {
    race_.release();
    raced_.reset();
    const tiling::Puzzle& puzzle = document_.puzzle();
    const auto regions = regions_.of(puzzle);
    // That there is no tiling may be proved long before the packing is, and gains in that change no argument.
    const auto soFar = tiler_.current();
    const bool isRefuted = soFar && soFar->status == Status::Impossible;
    const bool isSamePuzzle = std::exchange(arguedRegions_, regions) == regions;
    const bool isSameAnswer =
        isSamePuzzle && argued_ && (argued_ == soFar || (isRefuted && argued_->status == Status::Impossible));
    if (!isSameAnswer)
        argued_ = regions && (isRefuted || !tiler_.isDue()) ? soFar : nullptr;
    if (!argued_)
        why_.release();
    const auto why = argued_ ? why_.of({puzzle, argued_}) : nullptr;
    // Another reason that can be drawn need not wait for a proof by cases.
    const bool isReady = why || (argued_ && isRefuted && canBeDrawn(argued_->fact) &&
                                 !tiling::isAnyOf<tiling::ProofByCases>(argued_->fact));
    const bool wasReady = argumentPage_->chosen() != nullptr;
    if (std::exchange(arguedWhy_, why) != why || !isSameAnswer) {
        const Evidence evidence = isReady ? Evidence{*regions, why ? *why : tiling::Why{}} : Evidence{};
        argumentPage_->present(isReady ? argumentsFor(puzzle, withProof(*argued_, evidence.why), evidence)
                                       : std::vector<Argument>(),
                               isSameAnswer);
        if (!isSameAnswer || !wasReady)
            subject_.clear();
    }
    const Argument* argument = argumentPage_->chosen();
    argument ? setScene(sceneOf(*argument, document_.board())) : showBoard();
    setLegend(argument ? argument->legend : std::vector<Legend::Item>());
    setHint(argument && !argument->charts.empty()
                ? tr("Click a case, or play the timeline to walk through them all.")
                : tr("Choose an argument on the right. Play or scrub the timeline where it has steps."));
    const auto shown = soFar && why ? std::optional(withProof(*soFar, *why)) : std::nullopt;
    banner().setVerdict(
        TilingTexts::verdict(puzzle, shown ? &*shown : soFar.get(), tiler_.isDue() || regions_.isBusy()));
    if (argued_ && !isReady && why_.isBusy())
        banner().setVerdict({Tone::Working, tr("Looking for a short proof…"), banner().verdict().headline,
                             banner().verdict().detail});
    const int steps = argument ? argument->lastStep() : 0;
    playOnce(argument ? argument->title : QString(), steps,
             argument && argument->secondsPerStep ? 1 / *argument->secondsPerStep
                                                  : std::max(1.5, steps / 10.0));
    argumentPage_->showStep(timeline().step());
}

void BoardWhyMode::showRace() {
    if (const auto race = race_.of({document_.puzzle(), document_.board().seed});
        std::exchange(raced_, race) != race)
        subject_.clear();
    raced_ ? setScene(sceneOfRace(raced_)) : showBoard();
    racePage_->present(raced_.get());
    setLegend(Race::legend());
    setHint(tr("Play or scrub the timeline. At each step, each search lays or lifts one piece."));
    banner().setVerdict({race_.isBusy() ? Tone::Working : Tone::Neutral,
                         race_.isBusy() ? tr("Searching…") : tr("Watch the search"),
                         tr("Backtracking, two ways"),
                         tr("Each lays a piece over one cell, and lifts it again if that leads nowhere.")});
    playOnce(tr("Search"), raced_ ? raced_->steps() : 0, 10);
}

void BoardWhyMode::showBoard() {
    setScene(std::make_shared<const BoardScene>(document_.puzzle().board.size(), 0,
                                                groundLayers(document_.board())));
}

void BoardWhyMode::playOnce(const QString& subject, int steps, double pace) {
    if (std::exchange(subject_, subject) == subject && timeline().length() == steps)
        return;
    timeline().jumpTo(0);
    timeline().setLength(steps);
    timeline().setPace(pace);
    timeline().play();
}

} // namespace triptych::ui
