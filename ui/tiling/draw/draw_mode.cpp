#include "ui/tiling/draw/draw_mode.h"

#include "ui/tiling/board_scene.h"
#include "ui/tiling/draw/board_page.h"
#include "ui/tiling/draw/board_tools.h"
#include "ui/tiling/draw/pieces_page.h"
#include "ui/tiling/draw/set_page.h"
#include "ui/tiling/draw/tiling_page.h"
#include "ui/tiling/piece_art.h"
#include "ui/tiling/tiling_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QToolBar>

#include <span>

namespace triptych::ui {

BoardDrawMode::BoardDrawMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : Mode(tab, {tr("Draw"), tr("Paint holes and tile around them"), "tiling", tr("Piece"), tr("Solve")}),
      document_(document), tiler_(tiler),
      other_({.work =
                  [](const Seen& seen, const auto& task) {
                      return tiling::another(seen.first.puzzle, seen.second, seen.first.seed, task.budget);
                  },
              .isFinal = [](const tiling::Result&) { return false; },
              .keepTheBetter = [](const Seen&, tiling::Result&, const tiling::Result&) {}}),
      count_({.work =
                  [](const tiling::Puzzle& puzzle, const auto& task) {
                      return tiling::countTilings(puzzle, task.budget,
                                                  [&](double done) { task.report(done); });
                  },
              .isFinal = [](const tiling::TilingCount& total) { return isProved(total.status); }}),
      anotherAction_(makeAction(this, {}, tr("Another"), Qt::Key_A)),
      countAction_(makeAction(this, {}, tr("Count Tilings"), Qt::Key_C)),
      tilingPage_(new TilingPage(document, countAction_)), setPage_(new SetPage(document, tiler)) {
    other_.setAutomatic(false);
    count_.setAutomatic(false);
    buildPages();
    buildTools();
    watch(tiler);
    watch(other_);
    watch(count_);
    connect(&other_, &DerivedBase::arrived, this, &BoardDrawMode::takeAnother);
    connect(&canvas(), &GridCanvas::hoverChanged, this, &BoardDrawMode::pickOutBar);
}

void BoardDrawMode::buildTools() {
    const BoardDesk desk{document_, std::bind_front(&BoardDrawMode::pieceAt, this), quarterTurns_};
    addTools(makeHoleTools(desk));
    toolBar().addSeparator();
    addTool(makePinTool(desk));

    QAction* turn = makeAction(this, "turn", tr("Turn the Piece"), Qt::Key_X);
    turn->setEnabled(false);
    QList<QAction*> pieceTools;
    for (const tiling::Kind kind : tiling::allKinds) {
        pieceTools.append(addTool(makePieceTool(desk, kind)));
        pieceTools.back()->setIcon(pieceIcon(kind));
    }
    connect(this, &Mode::toolChanged, turn,
            [turn, pieceTools] { turn->setEnabled(std::ranges::any_of(pieceTools, &QAction::isChecked)); });
    connect(turn, &QAction::triggered, this, [this] {
        ++quarterTurns_;
        update();
    });
    toolBar().addAction(turn);
    addCommands({turn});
}

void BoardDrawMode::buildPages() {
    QAction* automatic = makeSwitch(this, {}, tr("Solve as I paint"), {}, "tiling/solveAsIPaint", true);
    connect(automatic, &QAction::toggled, &tiler_, &Tiler::setAutomatic);
    tiler_.setAutomatic(automatic->isChecked());
    banner().addButton(anotherAction_);
    banner().addOption(makeCheckBox(automatic));
    connect(anotherAction_, &QAction::triggered, this, &BoardDrawMode::findAnother);
    connect(countAction_, &QAction::triggered, this, [this] {
        commitTyping();
        count_.start();
        showPage(tilingPage_);
    });
    connect(&tilingPage_->chart(), &DistributionChart::pointedAtChanged, this, &Mode::update);
    addCommands({anotherAction_, automatic, countAction_});
    addCommands(setPage_->actions());
    addPage(tilingPage_, tr("Tiling"));
    addPage(new BoardPage(document_), tr("Board"));
    addPage(new PiecesPage(document_), tr("Pieces"));
    addPage(setPage_, tr("Set"));
}

void BoardDrawMode::showSetPage() {
    showPage(setPage_);
}

void BoardDrawMode::run() {
    tiler_.start();
    playWhenSolved_ = document_.currentPuzzle();
    update();
}

void BoardDrawMode::stop() {
    playWhenSolved_.reset();
    tiler_.stop();
    other_.stop();
    count_.stop();
}

void BoardDrawMode::leave() {
    playWhenSolved_.reset();
    other_.release();
    count_.release();
}

void BoardDrawMode::findAnother() {
    if (std::ranges::find(seen_.second, shown_->tiling) == seen_.second.end())
        seen_.second.push_back(shown_->tiling);
    other_.of(seen_);
    other_.start();
}

void BoardDrawMode::takeAnother() {
    const auto found = other_.value();
    if (found->status != Status::Optimal)
        return showPage(tilingPage_);
    document_.edit(tr("Another Tiling"), document_.onCurrent([&](auto& board) { board.seed = found->seed; }));
    tiler_.adopt(found);
}

QString BoardDrawMode::whyNoOther() const {
    const auto found = other_.isBusy() ? nullptr : other_.value();
    if (!found || found->status == Status::Optimal)
        return {};
    if (found->status != Status::Impossible)
        return tr("The search for another tiling ended before it found one.");
    const std::size_t seen = seen_.second.size();
    return seen == 1 ? tr("There is no other tiling that is as even.")
                     : tr("There is no other: you have seen all %1 that are as even.").arg(seen);
}

void BoardDrawMode::refresh() {
    const tiling::Puzzle& puzzle = document_.currentPuzzle().puzzle;
    if (std::exchange(seen_.first, document_.currentPuzzle()).puzzle != puzzle)
        seen_.second.clear();
    other_.of(seen_);
    const auto total = count_.of(puzzle);
    const auto counted = count_.progress();
    tilingPage_->showNoOther(whyNoOther());
    tilingPage_->showCount(count_.isBusy() ? std::optional(counted ? *counted : 0) : std::nullopt,
                           total.get());
    countAction_->setEnabled(!count_.isBusy());

    const bool isWorking = tiler_.isDue() || other_.isBusy();
    setScene(sceneOf(puzzle, tiler_.current().get(), tilingPage_->chart().pointedAt()));
    refreshTimeline(isWorking);
    pickOutBar();
    runAction()->setEnabled(!isWorking);
    stopAction()->setEnabled(tiler_.isBusy() || other_.isBusy() || count_.isBusy());
    anotherAction_->setEnabled(!isWorking && shown_ && shown_->status == Status::Optimal);
    banner().setVerdict(TilingTexts::verdict(puzzle, shown_.get(), isWorking));
}

void BoardDrawMode::refreshTimeline(bool isWorking) {
    if (std::exchange(shown_, tiler_.current()) != tiler_.current()) {
        laid_ = laidPieces(document_.currentPuzzle().puzzle, shown_.get());
        const int steps = static_cast<int>(laid_.size());
        timeline().setLength(steps);
        timeline().setPace(std::max(8.0, steps / 10.0));
        timeline().jumpTo(steps);
    }
    if (!isWorking && std::exchange(playWhenSolved_, std::nullopt) == document_.currentPuzzle()) {
        timeline().jumpTo(0);
        timeline().play();
    }
}

void BoardDrawMode::pickOutBar() {
    if (!isActive())
        return;
    DistributionChart& chart = tilingPage_->chart();
    const auto piece = canvas().hovered() ? pieceAt(*canvas().hovered()) : std::nullopt;
    chart.present(shown_.get(), document_.currentPuzzle().puzzle.kindsInPlay(),
                  chart.pointedAt() || !piece ? chart.pointedAt() : piece->kind);
}

std::optional<tiling::Piece> BoardDrawMode::pieceAt(Cell place) const {
    const auto laidSoFar = std::span(laid_).first(std::min<std::size_t>(timeline().step(), laid_.size()));
    for (const auto pieces : {std::span(document_.currentPuzzle().puzzle.pins), laidSoFar})
        for (const tiling::Piece& piece : pieces)
            if (piece.covers(place))
                return piece;
    return std::nullopt;
}

} // namespace triptych::ui
