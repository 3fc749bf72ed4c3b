#include "ui/tiling/play/play_mode.h"

#include "core/tiling/checker.h"
#include "core/tiling/writing.h"
#include "ui/frame/play/look_here.h"
#include "ui/frame/tab_frame.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/play/board_course.h"
#include "ui/tiling/play/hand.h"
#include "ui/tiling/play/tray_page.h"
#include "ui/widgets/controls.h"

#include <QAction>

#include <algorithm>
#include <functional>
#include <utility>

namespace triptych::ui {

BoardPlayMode::BoardPlayMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : PlayMode(tab,
               {tr("Play"), tr("Lay the pieces yourself, and try to match par"), "tiling/play", tr("Piece"),
                tr("Turn Piece")},
               boardCourse(), {.slowest = 8, .longest = 5}),
      document_(document), tiler_(tiler), own_(document.puzzle()), puzzle_(own_),
      levelPar_(
          {.work = [](const tiling::Puzzle& puzzle, const auto& task) { return solve(puzzle, task.budget); },
           .isFinal = [](const tiling::Result& result) { return isProved(result.status); }}),
      prospect_({.work =
                     [](const Stand& stand, const auto& task) {
                         const auto& [played, best, laid] = stand;
                         return tiling::prospectOf(played, best->pieces, laid, task.budget);
                     },
                 .isFinal = [](const tiling::Prospect& found) { return !found.target.empty(); },
                 .keepTheBetter = [](const Stand&, tiling::Prospect&, const tiling::Prospect&) {},
                 .bytes =
                     [](const Stand&, const tiling::Prospect& found) {
                         return 8 * sizeof(tiling::Piece) * found.target.size();
                     }}),
      clue_({.work = [](const auto& key,
                        const auto& task) { return clueFor(key.first, key.second, task.budget); }}),
      turn_(makeAction(this, "turn", tr("Turn"), Qt::Key_X)),
      flip_(makeAction(this, "flip", tr("Flip"), Qt::SHIFT | Qt::Key_X)), page_(new TrayPage(canvas())) {
    auto hand = std::make_unique<Hand>(puzzle_, game(), [this] { update(); });
    hand_ = hand.get();
    addTool(std::move(hand));
    buildActions();
    watch({&tiler, &levelPar_, &prospect_, &clue_});
    connect(&prospect_, &DerivedBase::arrived, this, [this] {
        if (std::exchange(awaitsFinish_, false) && !prospect_.value()->target.empty())
            finish();
    });
    connect(&document, &DocumentBase::advanced, this, [this] {
        if (own_ == document_.puzzle())
            return;
        own_ = document_.puzzle();
        followOwnPuzzle();
    });
    connect(&game(), &DocumentBase::strokeFinished, this, [this] {
        hand_->letGo();
        update();
    });
    connect(page_, &TrayPage::kindTaken, this, [this](int kind) {
        hand_->take(kind);
        update();
    });
    connect(page_, &TrayPage::dropped, this, [this] {
        if (const auto place = canvas().hovered())
            hand_->dropOn(*place);
    });
}

void BoardPlayMode::buildActions() {
    banner().addButton(flip_);
    connect(turn_, &QAction::triggered, this, [this] { hand_->turn(); });
    connect(flip_, &QAction::triggered, this, [this] { hand_->flip(); });
    addGame(page_, {turn_, flip_, makeSubmenu(&tab(), tr("Take a Piece"), page_->actions())});
}

std::vector<TextExport> BoardPlayMode::textExports() const {
    if (!isPlaying())
        return {};
    const auto write = [puzzle = puzzle_, game = game().state()](const QString&, const Budget&) {
        return writeGrid(puzzle, game.withPins(puzzle));
    };
    return {{.title = tr("My Tiling"), .files = {{".txt", write}}, .nameEnding = "-my-tiling"}};
}

void BoardPlayMode::setUp(const std::string& text) {
    puzzle_ = text.empty() ? own_ : puzzleOfLevel(text);
    par_.reset();
    hand_->take(0);
    if (text.empty())
        tiler_.insist();
}

std::string BoardPlayMode::documentText(const QString& name) const {
    return tiling::writeSavedBoards({{{.puzzle = puzzle_, .name = name.toStdString()}}});
}

Thumbnail BoardPlayMode::ownThumbnail() const {
    return thumbnailOfBoard(own_);
}

void BoardPlayMode::rest() {
    hand_->letGo();
    awaitsFinish_ = false;
    levelPar_.release();
    prospect_.release();
    clue_.release();
}

DerivedBase& BoardPlayMode::parFinder() {
    return playsOwnPuzzle() ? static_cast<DerivedBase&>(tiler_) : levelPar_;
}

void BoardPlayMode::move() {
    hand_->turn();
}

void BoardPlayMode::stop() {
    awaitsFinish_ = false;
    dropHint();
    parFinder().stop();
    prospect_.stop();
}

/// Its kind, then x and y of each cell.
QStringList BoardPlayMode::writeMoves(const BoardGame& played) const {
    QStringList words;
    for (const tiling::Piece& piece : played.laid) {
        QString& word = words.emplace_back(QString::number(piece.kind));
        for (const Cell cell : piece.cells)
            word += QString(" %1 %2").arg(cell.x).arg(cell.y);
    }
    return words;
}

bool BoardPlayMode::readMove(const QString& word, BoardGame& played) const {
    const QStringList numbers = word.split(' ');
    tiling::Piece piece{numbers.front().toInt()};
    for (qsizetype index = 1; index + 1 < numbers.size(); index += 2)
        piece.cells.push_back({numbers[index].toInt(), numbers[index + 1].toInt()});
    std::ranges::sort(piece.cells, tiling::readsBefore);
    if (piece.kind < 0 || piece.kind >= puzzle_.set.size() || !played.canLay(piece, puzzle_) ||
        piece.cells.empty() || findMisfit(puzzle_.board, puzzle_.set, {piece}))
        return false;
    played.laid.push_back(std::move(piece));
    return true;
}

/// Takes up again whatever Stop has ended.
void BoardPlayMode::prepareHint() {
    parFinder().start();
    prospect_.start();
}

void BoardPlayMode::makeHintedMove() {
    const auto prospect = prospect_.value();
    const auto clue = clue_.value();
    game().edit(tr("Hint"), [&](BoardGame& played) {
        for (const tiling::Piece& piece : prospect->wrong)
            played.lift(piece);
        if (prospect->wrong.empty())
            played.laid.push_back(clue->piece);
    });
}

/// Pieces that stand in the way of par make room first.
void BoardPlayMode::finish() {
    const auto prospect = prospect_.value();
    if (!prospect || prospect->target.empty()) {
        awaitsFinish_ = true;
        prepareHint();
        return update();
    }
    game().edit(tr("Finish"), [&](BoardGame& played) {
        for (const tiling::Piece& piece : prospect->wrong)
            played.lift(piece);
        std::ranges::copy(piecesBesidePins(puzzle_.withPins(played.laid), prospect->target),
                          std::back_inserter(played.laid));
    });
}

void BoardPlayMode::keepHandFilled() {
    const BoardGame game = hand_->gameInView();
    for (int kind = 0; kind < puzzle_.set.size() && game.leftOf(hand_->kind(), puzzle_) == 0; ++kind)
        if (game.leftOf(kind, puzzle_) != 0)
            hand_->take(kind);
}

void BoardPlayMode::followPar(const BoardStanding& standing) {
    if (!standing.best || standing.best->status != Status::Optimal)
        return par_.reset();
    if (!par_)
        par_ = standing.best->counts();
    const bool isOnCourse =
        standing.prospect && standing.prospect->standing == tiling::Prospect::Standing::AtPar;
    if (isOnCourse &&
        !std::ranges::equal(standing.game.counts(puzzle_).values, par_->values, std::less_equal()))
        par_ = puzzle_.set.countsOf(standing.prospect->target);
}

std::optional<BoardPlayMode::Hint> BoardPlayMode::hintFor(const BoardStanding& standing, Layers& layers) {
    const tiling::Prospect* prospect = standing.prospect;
    const bool isWanted = hintStage() != HintStage::None && prospect && !prospect->target.empty();
    if (!isWanted || !prospect->wrong.empty())
        clue_.release();
    if (!isWanted)
        return std::nullopt;
    if (!prospect->wrong.empty()) {
        const Layers marks = standing.marks();
        if (!showsVerdict())
            layers.insert(layers.end(), hintStage() == HintStage::Why ? marks.begin() : marks.end() - 1,
                          marks.end());
        const bool isOne = prospect->wrong.size() == 1;
        return Hint{isOne ? tr("Look at the hatched piece.") : tr("Look at the hatched pieces."),
                    standing.whyOffCourse(), isOne ? tr("lifts the piece") : tr("lifts the pieces")};
    }
    const auto clue = clue_.of({puzzle_.withPins(standing.game.laid), prospect->target});
    if (!clue)
        return std::nullopt;
    layers.push_back(lookHereLayer({clue->cell}));
    return Hint{tr("Look at the ringed cell, and at what could cover it."), standing.whyThere(*clue),
                tr("lays it")};
}

BoardPlayMode::GameView BoardPlayMode::showGame() {
    if (followGame())
        awaitsFinish_ = false;
    keepHandFilled();
    const auto best = !playsOwnPuzzle() ? levelPar_.of(puzzle_) : tiler_.isDue() ? nullptr : tiler_.value();
    const bool hasPar = best && best->status == Status::Optimal;
    if (!hasPar)
        prospect_.release();
    const auto prospect = hasPar ? prospect_.of({puzzle_, best, game().state().laid}) : nullptr;
    const BoardStanding standing{puzzle_, game().state(), best.get(), prospect.get()};
    const BoardGame inView = hand_->gameInView();
    followPar(standing);

    const bool isSolved = standing.isOver() && game().state().piecesOwed(puzzle_) == 0;
    GameView view{.verdict = standing.verdict(showsVerdict()),
                  .canMove = true,
                  .canHelp = !standing.isWonAtPar() && !(best && best->status == Status::Impossible)};
    Layers layers = groundLayers(playsOwnPuzzle() ? document_.board() : tiling::SavedBoard{puzzle_});
    layers.push_back(piecesLayer(puzzle_.board.size(), Looks(puzzle_.set), puzzle_.pins, inView.laid));
    if (showsVerdict() && inView == game().state())
        std::ranges::move(standing.marks(), std::back_inserter(layers));
    if (view.canHelp)
        view.hint = hintFor(standing, layers);
    std::ranges::move(hand_->carriedLayers(), std::back_inserter(layers));
    auto scene = std::make_shared<BoardScene>(puzzle_.board.size(), timeline().length(), std::move(layers));
    if (const auto cases = hintStage() == HintStage::Why ? standing.cases() : std::nullopt)
        scene->addChart(*cases);
    setScene(std::move(scene));

    const bool isFindingPar = parFinder().isDue();
    const bool isAwaited = showsVerdict() || awaitsFinish_ || hintStage() != HintStage::None;
    if (isFindingPar || (isAwaited && (prospect_.isBusy() || clue_.isBusy())))
        view.verdict = {Tone::Working,
                        isFindingPar && puzzle_.isBalanced() ? tr("Finding par…") : tr("Checking…"),
                        view.verdict.headline, view.verdict.detail};
    if (isSolved && !isFindingPar && !game().state().laid.empty()) {
        const bool isShort = !standing.isWonAtPar();
        view.win = {!puzzle_.isBalanced() ? tr("Solved")
                    : isShort             ? tr("Short of par")
                                          : tr("At par"),
                    int{isShort}};
    }
    flip_->setVisible(puzzle_.set.hasMotion(tiling::Motion::Free) && !view.win);
    page_->present(puzzle_, inView, hand_->held(), par_);
    stopAction()->setEnabled(parFinder().isBusy() || prospect_.isBusy());
    return view;
}

} // namespace triptych::ui
