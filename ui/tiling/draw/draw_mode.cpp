#include "ui/tiling/draw/draw_mode.h"

#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/draw/board_page.h"
#include "ui/tiling/draw/board_tools.h"
#include "ui/tiling/draw/mender.h"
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
                      return tiling::anotherWithFacts(seen.first.puzzle, seen.second, seen.first.seed,
                                                      task.budget);
                  },
              .isFinal = [](const tiling::Outcome&) { return false; },
              .keepTheBetter = [](const Seen&, tiling::Outcome&, const tiling::Outcome&) {}}),
      count_({.work =
                  [](const tiling::Puzzle& puzzle, const auto& task) {
                      return tiling::countWithFacts(puzzle, task.budget,
                                                    [&](double done) { task.report(done); });
                  },
              .isFinal = [](const tiling::CountOutcome& total) { return isProved(total.status); }}),
      anotherAction_(makeAction(this, {}, tr("Another"), Qt::Key_A)),
      countAction_(makeAction(this, {}, tr("Count Tilings"), Qt::Key_C)),
      automatic_(makeSwitch(this, {}, tr("Solve as I paint"), {}, "tiling/solveAsIPaint", true)),
      mender_(new Mender(document)), tilingPage_(new TilingPage(document, countAction_)),
      setPage_(new SetPage(document, tiler)) {
    other_.setAutomatic(false);
    count_.setAutomatic(false);
    buildPages();
    buildTools();
    watch(tiler);
    watch(other_);
    watch(count_);
    watch(toggleHint_);
    watch(mender_->openings());
    document.takePiecesFrom(
        [this] { return automatic_->isChecked() ? tiler_.currentPieces() : std::vector<tiling::Piece>(); });
    connect(&shuffle_, &Shuffle::valueChanged, this, &BoardDrawMode::showScene);
    connect(&shuffle_, &Shuffle::finished, this, &BoardDrawMode::showScene);
    // The buttons tell of the pointer and the focus also while refresh() hides them.
    connect(mender_, &Mender::previewChanged, this, &BoardDrawMode::showScene, Qt::QueuedConnection);
    connect(&timeline(), &Timeline::timeChanged, this, [this] {
        if (shuffle_.isUnderWay()) {
            shuffle_.stop();
            showScene();
        }
    });
    connect(&other_, &DerivedBase::arrived, this, &BoardDrawMode::takeAnother);
    connect(&canvas(), &GridCanvas::hoverChanged, this, &Mode::update);
}

void BoardDrawMode::buildTools() {
    const BoardDesk desk{document_, std::bind_front(&BoardDrawMode::pieceAt, this),
                         [this] { return toggleHint_.marks(); }, quarterTurns_};
    addTools(makeHoleTools(desk));
    toolBar().addSeparator();
    pinTool_ = addTool(makePinTool(desk));

    QAction* turn = turnAction_ = makeAction(this, "turn", tr("Turn the Piece"), Qt::Key_X);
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
    connect(automatic_, &QAction::toggled, &tiler_, &Tiler::setAutomatic);
    tiler_.setAutomatic(automatic_->isChecked());
    banner().addButton(anotherAction_);
    banner().addOption(makeCheckBox(automatic_));
    banner().addRow(mender_);
    mender_->hide();
    connect(anotherAction_, &QAction::triggered, this, &BoardDrawMode::findAnother);
    connect(countAction_, &QAction::triggered, this, [this] {
        commitTyping();
        count_.start();
        showPage(tilingPage_);
    });
    connect(&tilingPage_->chart(), &DistributionChart::pointedAtChanged, this, &Mode::update);
    addCommands({anotherAction_, automatic_, countAction_});
    addCommands(mender_->actions());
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
    document_.edit(tr("Solve from Scratch"), document_.onCurrent([](auto& board) { board.precedent = {}; }));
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
    toggleHint_.release();
    mender_->present(nullptr);
    shuffle_.stop();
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
    document_.edit(tr("Another Tiling"),
                   document_.onCurrent([&](auto& board) { board = {board.puzzle, found->seed}; }));
    tiler_.adopt(std::make_shared<const tiling::Cover>(tiling::Cover{*found}));
}

QString BoardDrawMode::whyNoOther() const {
    const auto found = other_.isBusy() ? nullptr : other_.value();
    if (!found || found->status == Status::Optimal)
        return {};
    if (const auto limit = found->limit())
        return tr("%1: no other tiling was found yet. %2").arg(nameOf(*limit), remedyFor(*limit));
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
    refreshTimeline(isWorking);
    // While an edit is being solved the row stays as it was, so that the panel holds still.
    mender_->present(isWorking ? nullptr : shown_.get());
    if (!isWorking)
        mender_->setVisible(shown_ && shown_->packing);
    showScene();
    followPointer();
    runAction()->setEnabled(!isWorking);
    stopAction()->setEnabled(tiler_.isBusy() || other_.isBusy() || count_.isBusy());
    anotherAction_->setEnabled(!isWorking && shown_ && shown_->status == Status::Optimal);
    banner().setVerdict(TilingTexts::verdict(puzzle, shown_.get(), isWorking));
}

void BoardDrawMode::refreshTimeline(bool isWorking) {
    const auto before =
        std::exchange(laid_, piecesBesidePins(document_.currentPuzzle().puzzle, tiler_.currentPieces()));
    shown_ = tiler_.current();
    if (laid_ != before) {
        const int steps = static_cast<int>(laid_.size());
        timeline().setLength(steps);
        timeline().setPace(std::max(8.0, steps / 10.0));
        timeline().jumpTo(steps);
        shuffle_.begin(before, laid_);
    }
    if (!isWorking && std::exchange(playWhenSolved_, std::nullopt) == document_.currentPuzzle()) {
        timeline().jumpTo(0);
        timeline().play();
    }
}

void BoardDrawMode::showScene() {
    if (!isActive())
        return;
    const tiling::Puzzle& puzzle = document_.currentPuzzle().puzzle;
    const Size size = puzzle.board.size();
    Layers layers = groundLayers(puzzle.board);
    layers.push_back(piecesLayer(size, puzzle.pins, shuffle_.isUnderWay() ? shuffle_.resting() : laid_,
                                 tilingPage_->chart().pointedAt()));
    if (shuffle_.isUnderWay())
        layers.push_back(shuffle_.layer());
    if (shown_)
        std::ranges::move(troubleLayers(puzzle.board, *shown_), std::back_inserter(layers));
    std::ranges::move(mender_->preview(), std::back_inserter(layers));
    setScene(std::make_shared<const BoardScene>(size, static_cast<int>(laid_.size()), std::move(layers)));
}

void BoardDrawMode::followPointer() {
    const tiling::Puzzle& puzzle = document_.currentPuzzle().puzzle;
    const auto place = canvas().hovered();
    const bool paintsHoles = !pinTool_->isChecked() && !turnAction_->isEnabled();
    toggleHint_.hover(puzzle, paintsHoles && !document_.isInStroke() ? place : std::nullopt);
    setHint(toggleHint_.words());

    DistributionChart& chart = tilingPage_->chart();
    const auto piece = place ? pieceAt(*place) : std::nullopt;
    DistributionChart::Bars bars{.inPlay = puzzle.kindsInPlay()};
    if (const auto& pieces = tiler_.currentPieces(); !pieces.empty())
        bars.counts = tiling::countsOf(pieces);
    if (shown_ && hasSolution(shown_->status))
        bars.line = {shown_->bestPossibleFewest,
                     tr("best possible fewest: %1").arg(shown_->bestPossibleFewest)};
    else if (shown_ && shown_->packing)
        bars.note = tr("a packing, which M leaves out");
    chart.present(bars, chart.pointedAt() || !piece ? chart.pointedAt() : piece->kind);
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
