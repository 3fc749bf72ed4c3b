#include "ui/tiling/draw/draw_mode.h"

#include "ui/frame/tab_frame.h"
#include "ui/tiling/board_exports.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/draw/board_list_page.h"
#include "ui/tiling/draw/board_sheet.h"
#include "ui/tiling/draw/board_tools.h"
#include "ui/tiling/draw/challenge_box.h"
#include "ui/tiling/draw/gallery.h"
#include "ui/tiling/draw/holes_box.h"
#include "ui/tiling/draw/labels_box.h"
#include "ui/tiling/draw/mend_row.h"
#include "ui/tiling/draw/pieces_page.h"
#include "ui/tiling/draw/set_chooser.h"
#include "ui/tiling/draw/size_box.h"
#include "ui/tiling/draw/tiling_page.h"
#include "ui/tiling/piece_art.h"
#include "ui/tiling/tiling_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolBar>

#include <span>
#include <utility>

namespace triptych::ui {

BoardDrawMode::BoardDrawMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : Mode(tab, {tr("Draw"), tr("Paint holes and tile around them"), "tiling", tr("Piece"), tr("Solve")}),
      document_(document), tiler_(tiler), editor_(tab, std::make_unique<BoardSheet>(document)),
      count_({.work =
                  [](const Counted& counted, const auto& task) {
                      return tiling::countTilings(counted.first, counted.second, task.budget,
                                                  [&](double done) { task.report(done); });
                  },
              .isFinal = [](const tiling::TilingCount& total) { return isProved(total.status); }}),
      tallies_(document), anotherAction_(makeAction(this, {}, tr("Another"), Qt::Key_A)),
      countAction_(makeAction(this, {}, tr("Count Tilings"), Qt::Key_C)),
      automatic_(makeSwitch(this, tr("Solve as I draw"), {}, "tiling/solveAsIPaint", true)),
      mendRow_(new MendRow(document)), challenges_(new ChallengeBox(document, tiler)),
      sizeBox_(new SizeBox(document)), tilingPage_(new TilingPage(document, sizeBox_, countAction_)),
      piecesPage_(new PiecesPage(document)), listPage_(new BoardListPage(document, tiler, tallies_)) {
    count_.setAutomatic(false);
    buildPages();
    buildTools();
    watch({&tiler, &other_, &count_, &tallies_, &tilingPage_->gallery().search(), &toggleHint_,
           &mendRow_->holesToClear()});
    document.takePiecesFrom(
        [this] { return automatic_->isChecked() ? tiler_.currentPieces() : tiling::Pieces(); });
    connect(&shuffle_, &Shuffle::valueChanged, this, &BoardDrawMode::showScene);
    connect(&shuffle_, &Shuffle::finished, this, &BoardDrawMode::showScene);
    // The buttons tell of the pointer and the focus also while refresh() hides them.
    connect(mendRow_, &MendRow::previewChanged, this, &BoardDrawMode::showScene, Qt::QueuedConnection);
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
    const BoardDesk desk{document_, std::bind_front(&SheetEditor::withMirrorImages, &editor_),
                         std::bind_front(&BoardDrawMode::pieceAt, this),
                         [this] { return toggleHint_.marks(); },
                         std::bind_front(&BoardDrawMode::inHand, this)};
    addTools(makeHoleTools(desk));
    areaTool_ = editor_.addTo(*this);
    toolBar().addSeparator();
    pinTool_ = addTool(makePinTool(desk));

    turnAction_ = makeAction(this, "turn", tr("Turn the Piece"), Qt::Key_X, [this] {
        ++quarterTurns_;
        update();
    });
    turnAction_->setEnabled(false);
    flipAction_ = makeAction(this, "flip", tr("Flip the Piece"), Qt::SHIFT | Qt::Key_X, [this] {
        isFlipped_ = !isFlipped_;
        quarterTurns_ = quarterTurns_ * 3 % 4;
        update();
    });
    for (int kind = 0; kind < tiling::PieceSet().size(); ++kind) {
        sevenTools_.append(addTool(makePieceTool(desk, kind)));
        sevenTools_.back()->setIcon(pieceIcon(Looks(), kind));
    }
    setTool_ = addTool(makeSetPieceTool(desk, [this] { return piecesPage_->chooser().kind(); }));
    connect(&piecesPage_->chooser(), &SetChooser::kindClicked, setTool_, &QAction::trigger);
    connect(this, &Mode::toolChanged, this, &BoardDrawMode::offerPieceTools);
    addCommands({turnAction_, flipAction_});
}

bool BoardDrawMode::holdsPiece() const {
    return setTool_->isChecked() || std::ranges::any_of(sevenTools_, &QAction::isChecked);
}

void BoardDrawMode::offerPieceTools() {
    const tiling::PieceSet& set = document_.puzzle().set;
    const bool holdsOfSeven = std::ranges::any_of(sevenTools_, &QAction::isChecked);
    if (set.isTheSeven() ? setTool_->isChecked() : holdsOfSeven)
        return toolBar().actions().front()->trigger();
    for (QAction* tool : sevenTools_)
        tool->setVisible(set.isTheSeven());
    setTool_->setVisible(!set.isTheSeven());
    turnAction_->setEnabled(holdsPiece());
    flipAction_->setVisible(set.hasMotion(tiling::Motion::Free));
    flipAction_->setEnabled(setTool_->isChecked());
    // The pieces are for pinning, so their buttons come with Pin. Their keys always work.
    const auto offerButtons = [this](const QList<QAction*>& actions, bool areOffered) {
        for (QAction* action : actions)
            if (toolBar().actions().contains(action) != areOffered)
                areOffered ? toolBar().addAction(action) : toolBar().removeAction(action);
    };
    offerButtons(sevenTools_, holdsPiece() || pinTool_->isChecked());
    offerButtons({turnAction_, flipAction_}, holdsPiece());
}

tiling::Piece BoardDrawMode::inHand(int kind) const {
    const tiling::PieceSet& set = document_.puzzle().set;
    tiling::Piece piece = heldPiece(set, std::min(kind, set.size() - 1));
    const tiling::Motion motion = set[piece.kind].motion;
    if (isFlipped_ && motion == tiling::Motion::Free)
        piece = piece.flippedAbout({});
    for (int turns = 0; turns < quarterTurns_ % 4 && motion != tiling::Motion::Fixed; ++turns)
        piece = piece.turnedAbout({});
    return piece;
}

void BoardDrawMode::buildPages() {
    connect(automatic_, &QAction::toggled, &tiler_, &Tiler::setAutomatic);
    tiler_.setAutomatic(automatic_->isChecked());
    banner().addButton(anotherAction_);
    banner().addRow(mendRow_);
    mendRow_->hide();
    connect(anotherAction_, &QAction::triggered, this, [this] { other_.findBesides(shown_->pieces); });
    connect(countAction_, &QAction::triggered, this, &BoardDrawMode::countTilings);
    connect(&tilingPage_->gallery(), &Gallery::whichChanged, this, [this] {
        update();
        countAction_->trigger();
    });
    connect(&piecesPage_->chooser(), &SetChooser::openRequested, &tab(), &Tab::openRequested);
    connect(&piecesPage_->chooser(), &SetChooser::exportRequested, this,
            [this] { emit tab().exportRequested(BoardExports::setTitle()); });
    connect(&tilingPage_->chart(), &DistributionChart::pointedAtChanged, this, &Mode::update);
    addCommands({anotherAction_, automatic_, countAction_});
    addCommands(mendRow_->actions() + challenges_->actions());
    connect(challenges_, &ChallengeBox::busyChanged, this, &Mode::update);
    connect(sizeBox_, &SizeBox::informed, &tab(), &Tab::informed);
    connect(sizeBox_, &SizeBox::informed, &canvas(), &GridCanvas::fit);
    tilingPage_->layout()->addWidget(challenges_);
    addPage(tilingPage_, tr("Tiling"));

    auto* labels = new LabelsBox(document_);
    auto* column = static_cast<QBoxLayout*>(piecesPage_->layout());
    column->addWidget(new HolesBox(document_), 1);
    column->addWidget(labels);
    connect(labels, &LabelsBox::familyAdded, this, &BoardDrawMode::showBoardList);
    addPage(piecesPage_, tr("Pieces and Holes"));

    addPage(listPage_, tr("All Boards"));
    QAction* showScore = makeAction(this, {}, tr("Show M and the Score"), {}, [this] { showBoardList(); });
    connect(&listPage_->list(), &PuzzleList::wanted, this, &BoardDrawMode::showBoardList);
    addCommands(
        {makeSubmenu(&tab(), tr("Boards"),
                     listPage_->list().commands() << nullptr << showScore << sizeBox_->challengeAction())});
}

void BoardDrawMode::showBoardList() {
    showPage(listPage_);
}

void BoardDrawMode::showPiecesPage() {
    showPage(piecesPage_);
}

tiling::Which BoardDrawMode::whichTilings() const {
    return tilingPage_->gallery().which();
}

void BoardDrawMode::run() {
    document_.editCurrent(tr("Solve from Scratch"), [](auto& board) { board.precedent = {}; });
    tiler_.start();
    playWhenSolved_ = document_.board();
    update();
}

void BoardDrawMode::stop() {
    playWhenSolved_.reset();
    tiler_.stop();
    other_.stop();
    count_.stop();
    challenges_->stop();
    tilingPage_->gallery().search().stop();
}

void BoardDrawMode::leave() {
    playWhenSolved_.reset();
    other_.release();
    count_.release();
    tallies_.wantCurrent(false);
    challenges_->release();
    tilingPage_->gallery().release();
    toggleHint_.release();
    mendRow_->present(nullptr);
    shuffle_.stop();
}

void BoardDrawMode::countTilings() {
    commitTyping();
    if (const auto tally = tallies_.value(); tally && tally->isExact && whichTilings() == tiling::Which::All)
        count_.adopt(std::make_shared<const tiling::TilingCount>(
            tiling::TilingCount{tally->digits == "0" ? Status::Impossible : Status::Optimal, tally->digits}));
    else
        count_.start();
    if (!tilingPage_->gallery().isHidden())
        tilingPage_->gallery().search().start();
    showPage(tilingPage_);
}

void BoardDrawMode::takeAnother() {
    const auto found = other_.value();
    if (found->status != Status::Optimal)
        return showPage(tilingPage_);
    document_.editCurrent(tr("Another Tiling"), [&](auto& board) {
        board.seed = found->seed;
        board.precedent = {};
    });
    tiler_.adopt(found);
}

void BoardDrawMode::refresh() {
    const tiling::SavedBoard& board = document_.board();
    offerPieceTools();
    Gallery& gallery = tilingPage_->gallery();
    gallery.present();
    challenges_->present();
    other_.follow(board);
    const auto total = count_.of({board.puzzle, gallery.which()});
    const auto counted = count_.progress();
    tilingPage_->showNoOther(other_.whyNone());
    tilingPage_->showCount(
        count_.isBusy() ? std::optional(counted ? *counted : 0) : std::nullopt, total.get(),
        board.puzzle.isBalanced() ? QString()
                                  : tr("Solutions: %1").arg(Tallies::inWords(tallies_.value().get())));
    offerPage(listPage_, document_.count() > 1 || document_.state().codeBytes);
    countAction_->setEnabled(!count_.isBusy());

    const bool isWorking = tiler_.isDue() || other_.isBusy();
    refreshTimeline(isWorking);
    // While an edit is being solved the row stays as it was, so that the panel holds still.
    mendRow_->present(isWorking ? nullptr : shown_.get());
    if (!isWorking)
        mendRow_->setVisible(shown_ && shown_->packing);
    showScene();
    followPointer();
    runAction()->setEnabled(!isWorking);
    stopAction()->setEnabled(tiler_.isBusy() || other_.isBusy() || count_.isBusy() ||
                             gallery.search().isBusy() || challenges_->isBusy());
    anotherAction_->setEnabled(!isWorking && shown_ && shown_->status == Status::Optimal);
    banner().setVerdict(TilingTexts::verdict(board.puzzle, shown_.get(), isWorking));
}

void BoardDrawMode::refreshTimeline(bool isWorking) {
    const auto before = std::exchange(laid_, piecesBesidePins(document_.puzzle(), tiler_.currentPieces()));
    shown_ = tiler_.current();
    if (laid_ != before) {
        const int steps = static_cast<int>(laid_.size());
        timeline().setLength(steps);
        timeline().setPace(std::max(8.0, steps / 10.0));
        timeline().jumpTo(steps);
        shuffle_.begin(before, laid_);
    }
    if (!isWorking && std::exchange(playWhenSolved_, std::nullopt) == document_.board()) {
        timeline().jumpTo(0);
        timeline().play();
    }
}

void BoardDrawMode::showScene() {
    if (!isActive())
        return;
    const tiling::Puzzle& puzzle = document_.puzzle();
    const Size size = puzzle.board.size();
    const Looks looks(puzzle.set);
    const auto pickedOut = tilingPage_->chart().pointedAt();
    Layers layers = groundLayers(document_.board());
    layers.push_back(piecesLayer(size, looks, document_.puzzle().pins,
                                 shuffle_.isUnderWay() ? shuffle_.resting() : laid_, pickedOut));
    if (shuffle_.isUnderWay())
        layers.push_back(shuffle_.layer(looks));
    if (shown_)
        std::ranges::move(troubleLayers(puzzle.board, *shown_), std::back_inserter(layers));
    if (const auto place = canvas().hovered(); place && !document_.board().labels.empty())
        if (const auto piece = pieceAt(*place))
            layers.push_back(labelsUnderLayer(document_.board(), *piece));
    std::ranges::move(mendRow_->preview(), std::back_inserter(layers));
    std::ranges::move(editor_.marks(), std::back_inserter(layers));
    setScene(std::make_shared<const BoardScene>(size, static_cast<int>(laid_.size()), std::move(layers)));
}

void BoardDrawMode::followPointer() {
    const tiling::Puzzle& puzzle = document_.puzzle();
    const auto place = canvas().hovered();
    const bool paintsHoles = !areaTool_->isChecked() && !pinTool_->isChecked() && !holdsPiece();
    toggleHint_.hover(puzzle, paintsHoles && !document_.isInStroke() ? place : std::nullopt);
    setHint(toggleHint_.words());
    if (tilingPage_->chart().isHidden())
        return;

    DistributionChart& chart = tilingPage_->chart();
    const auto piece = place ? pieceAt(*place) : std::nullopt;
    DistributionChart::Bars bars{.set = puzzle.set};
    if (const auto& pieces = tiler_.currentPieces(); !pieces.empty())
        bars.counts = puzzle.set.countsOf(pieces);
    if (shown_ && hasSolution(shown_->status))
        bars.line = {shown_->bestPossibleFewest,
                     tr("best possible fewest: %1").arg(shown_->bestPossibleFewest)};
    else if (shown_ && shown_->packing)
        bars.note = tr("as many pieces as fit");
    chart.present(bars, chart.pointedAt() || !piece ? chart.pointedAt() : piece->kind);
}

std::optional<tiling::Piece> BoardDrawMode::pieceAt(Cell place) const {
    const auto laidSoFar = std::span(laid_).first(std::min<std::size_t>(timeline().step(), laid_.size()));
    const tiling::Pieces& pins = document_.puzzle().pins;
    for (const auto pieces : {std::span(pins), laidSoFar})
        for (const tiling::Piece& piece : pieces)
            if (piece.covers(place))
                return piece;
    return std::nullopt;
}

} // namespace triptych::ui
