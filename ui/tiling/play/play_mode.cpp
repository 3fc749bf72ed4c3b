#include "ui/tiling/play/play_mode.h"

#include "core/tiling/writing.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/play/hand.h"
#include "ui/tiling/play/tray_page.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QToolBar>

#include <utility>

namespace triptych::ui {

BoardPlayMode::BoardPlayMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : PlayMode(tab,
               {tr("Play"), tr("Lay the pieces yourself, and try to match par"), "tiling/play", tr("Piece"),
                tr("Turn Piece")},
               {.slowest = 8, .longest = 5}),
      document_(document), tiler_(tiler), puzzle_(document.puzzle()),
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
      flip_(makeAction(this, "flip", tr("Flip"), Qt::SHIFT | Qt::Key_X)),

      page_(new TrayPage(canvas())) {
    auto hand = std::make_unique<Hand>(puzzle_, game(), [this] { update(); });
    hand_ = hand.get();
    addTool(std::move(hand));
    buildActions();
    addPage(page_, tr("Game"));
    watch(tiler);
    watch(prospect_);
    connect(&prospect_, &DerivedBase::arrived, this, [this] {
        if (const auto asked = std::exchange(awaitedHelp_, std::nullopt); asked && prospect_.value()->hint)
            help(*asked);
    });
    connect(&document, &DocumentBase::advanced, this, &BoardPlayMode::followPuzzle);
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
    addLabelledButton(toolBar(), flip_);
    connect(flip_, &QAction::triggered, this, [this] { hand_->flip(); });

    runAction()->setShortcuts(QList<QKeySequence>{Qt::Key_X} + runAction()->shortcuts());
    runAction()->setToolTip(tr("Turn the piece in hand (X)"));
    addPlayCommands({flip_});
    addCommands(page_->actions());
}

std::vector<TextExport> BoardPlayMode::textExports() const {
    if (!isActive())
        return {};
    const auto write = [puzzle = puzzle_, game = game().state()](const QString&, const Budget&) {
        return writeGrid(puzzle, game.withPins(puzzle));
    };
    return {{tr("My Tiling"), {{".txt", write}}}};
}

void BoardPlayMode::run() {
    hand_->turn();
}

void BoardPlayMode::stop() {
    awaitedHelp_.reset();
    tiler_.stop();
    prospect_.stop();
}

void BoardPlayMode::enter() {
    tiler_.insist();
}

void BoardPlayMode::leave() {
    hand_->letGo();
    awaitedHelp_.reset();
    prospect_.release();
}

void BoardPlayMode::followPuzzle() {
    if (puzzle_ == document_.puzzle())
        return;
    hand_->letGo();
    if (std::exchange(puzzle_, document_.puzzle()).set != puzzle_.set)
        hand_->take(0);
    startNewGame();
}

/// Pieces that stand in the way of par make room first.
void BoardPlayMode::help(Help asked) {
    const auto prospect = prospect_.value();
    if (!prospect || !prospect->hint) {
        awaitedHelp_ = asked;
        tiler_.start();
        prospect_.start();
        return update();
    }
    const bool finishes = asked == Help::Finish;
    game().edit(finishes ? tr("Finish") : tr("Hint"), [&](BoardGame& game) {
        for (const tiling::Piece& piece : prospect->wrong)
            game.lift(piece);
        std::ranges::copy(finishes ? piecesBesidePins(puzzle_.withPins(game.laid), prospect->target)
                                   : std::vector{*prospect->hint},
                          std::back_inserter(game.laid));
        game.wasFinishedByUs = game.wasFinishedByUs || finishes;
    });
}

void BoardPlayMode::noticeMove() {
    awaitedHelp_.reset();
    const BoardGame& moves = game().state();
    if (!moves.laid.empty() && !moves.wasFinishedByUs &&
        BoardStanding{puzzle_, moves, tiler_.value().get()}.isWonAtPar())
        celebrate(canvas());
}

void BoardPlayMode::keepHandFilled() {
    const BoardGame game = hand_->gameInView();
    for (int kind = 0; kind < puzzle_.set.size() && game.leftOf(hand_->kind(), puzzle_) == 0; ++kind)
        if (game.leftOf(kind, puzzle_) != 0)
            hand_->take(kind);
}

void BoardPlayMode::refresh() {
    if (followGame())
        noticeMove();
    keepHandFilled();
    const auto best = tiler_.isDue() ? nullptr : tiler_.value();
    const bool hasPar = best && best->status == Status::Optimal;
    if (!hasPar)
        prospect_.release();
    const auto prospect = hasPar ? prospect_.of({puzzle_, best, game().state().laid}) : nullptr;
    const BoardStanding standing{puzzle_, game().state(), best.get(), prospect.get()};
    const BoardGame inView = hand_->gameInView();

    Layers layers = groundLayers(document_.board());
    layers.push_back(piecesLayer(puzzle_.board.size(), Looks(puzzle_.set), puzzle_.pins, inView.laid));
    if (showsVerdict() && inView == game().state())
        std::ranges::move(standing.marks(), std::back_inserter(layers));
    std::ranges::move(hand_->carriedLayers(), std::back_inserter(layers));
    setScene(
        std::make_shared<const BoardScene>(puzzle_.board.size(), timeline().length(), std::move(layers)));

    Verdict verdict = standing.verdict(showsVerdict());
    if (tiler_.isDue() || prospect_.isBusy())
        verdict = {Tone::Working,
                   tiler_.isDue() && puzzle_.isBalanced() ? tr("Finding par…") : tr("Checking…"),
                   verdict.headline, verdict.detail};
    banner().setVerdict(verdict);
    flip_->setVisible(puzzle_.set.hasMotion(tiling::Motion::Free));
    page_->present(puzzle_, inView, hand_->kind(), hasPar ? std::optional(best->counts()) : std::nullopt);
    enablePlayCommands(!standing.isOver() && !(best && best->status == Status::Impossible),
                       !game().state().laid.empty());
    stopAction()->setEnabled(tiler_.isBusy() || prospect_.isBusy());
}

} // namespace triptych::ui
