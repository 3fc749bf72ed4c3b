#include "ui/tiling/play/play_mode.h"

#include "core/tiling/sets/text/answers.h"
#include "ui/tiling/board_layers.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/play/hand.h"
#include "ui/tiling/play/tray_page.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QToolBar>

namespace triptych::ui {

BoardPlayMode::BoardPlayMode(TabFrame& tab, TilingDocument& document, Tiler& tiler)
    : Mode(tab, {tr("Play"), tr("Lay the pieces yourself, and try to match par"), "tiling/play", tr("Piece"),
                 tr("Turn Piece")}),
      document_(document), tiler_(tiler), played_(bare(document.currentPuzzle())), rules_(rulesOf(played_)),
      prospect_({.work =
                     [](const Stand& stand, const auto& task) {
                         const auto& [played, best, laid] = stand;
                         return tiling::prospectOf(played, best->tiles, laid, task.budget);
                     },
                 .bytes =
                     [](const Stand&, const tiling::TileProspect& found) {
                         return 8 * sizeof(tiling::Tile) * found.target.size();
                     }}),
      flip_(makeAction(this, "flip", tr("Flip"), Qt::SHIFT | Qt::Key_X)),
      hint_(makeAction(this, "hint", tr("Hint"), Qt::Key_H)),
      finish_(makeAction(this, "finish", tr("Finish"), Qt::Key_F)),
      restart_(makeAction(this, "restart", tr("Restart"), Qt::Key_R)),
      showsVerdict_(makeSwitch(this, {}, tr("Show the verdict"), Qt::Key_V, "tiling/play/verdict", true)),
      page_(new TrayPage(canvas())) {
    auto hand = std::make_unique<Hand>(rules_, game_, [this] { update(); });
    hand_ = hand.get();
    addTool(std::move(hand));
    buildActions();
    addPage(page_, tr("Game"));
    watch(tiler);
    watch(prospect_);
    connect(&document, &DocumentBase::advanced, this, &BoardPlayMode::followPuzzle);
    connect(&game_, &DocumentBase::strokeFinished, this, [this] {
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
    for (QAction* action : {hint_, finish_, restart_})
        addLabelledButton(toolBar(), action);
    runAction()->setShortcuts(QList<QKeySequence>{Qt::Key_X} + runAction()->shortcuts());
    runAction()->setToolTip(tr("Turn the piece in hand (X)"));
    banner().addOption(makeCheckBox(showsVerdict_));
    addCommands({flip_, hint_, finish_, restart_});
    addCommands(page_->actions());
    addViewOption(showsVerdict_);
    connect(hint_, &QAction::triggered, this, [this] { help(false); });
    connect(finish_, &QAction::triggered, this, [this] { help(true); });
    connect(restart_, &QAction::triggered, this, [this] { game_.replace(tr("Restart"), {}); });
}

std::vector<TextExport> BoardPlayMode::textExports() const {
    if (!isActive())
        return {};
    tiling::Tiles pieces = game_.state().laid;
    pieces.insert(pieces.end(), puzzle().pins.begin(), puzzle().pins.end());
    const auto write = [rules = rules_, pieces](const QString&, const Budget&) {
        return writeGrid(rules, pieces);
    };
    return {{tr("My Tiling"), {{".txt", write}}}};
}

void BoardPlayMode::run() {
    hand_->turn();
}

void BoardPlayMode::stop() {
    tiler_.stop();
    prospect_.stop();
}

void BoardPlayMode::enter() {
    tiler_.insist();
}

void BoardPlayMode::leave() {
    hand_->letGo();
    prospect_.release();
}

void BoardPlayMode::followPuzzle() {
    if (played_ == bare(document_.currentPuzzle()))
        return;
    played_ = bare(document_.currentPuzzle());
    hand_->letGo();
    const tiling::sets::PieceSet before = std::exchange(rules_, rulesOf(played_)).set;
    if (before != rules_.set)
        hand_->take(0);
    shown_.reset();
    game_.replace({}, {});
    game_.startAfresh({}, {});
}

/// Pieces that stand in the way of par make room first.
void BoardPlayMode::help(bool finishes) {
    const auto prospect = prospect_.value();
    game_.edit(finishes ? tr("Finish") : tr("Hint"), [&](BoardGame& game) {
        for (const tiling::Tile& piece : prospect->wrong)
            game.lift(piece);
        tiling::sets::SetPuzzle rest = puzzle();
        rest.pins.insert(rest.pins.end(), game.laid.begin(), game.laid.end());
        std::ranges::copy(finishes ? piecesBesidePins(rest, prospect->target) : std::vector{*prospect->hint},
                          std::back_inserter(game.laid));
        game.wasFinishedByUs = game.wasFinishedByUs || finishes;
    });
}

void BoardPlayMode::followGame() {
    const auto before = std::exchange(shown_, game_.snapshot());
    if (before == shown_)
        return;
    const auto steps = static_cast<int>(shown_->laid.size());
    const int from = before ? std::min(static_cast<int>(before->laid.size()), steps) : steps;
    timeline().setLength(steps);
    timeline().setPace(std::max(8.0, steps / 5.0));
    timeline().jumpTo(from);
    steps > from + 1 ? timeline().play() : timeline().glideTo(steps);
    if (before && !shown_->wasFinishedByUs &&
        BoardStanding{played_, puzzle(), *shown_, tiler_.value().get()}.isWonAtPar())
        celebrate(canvas());
}

void BoardPlayMode::keepHandFilled() {
    const BoardGame game = hand_->gameInView();
    for (int kind = 0; kind < rules_.set.size() && game.leftOf(hand_->kind(), rules_) == 0; ++kind)
        if (game.leftOf(kind, rules_) != 0)
            hand_->take(kind);
}

void BoardPlayMode::refresh() {
    followGame();
    keepHandFilled();
    const auto best = tiler_.isDue() ? nullptr : tiler_.value();
    const bool hasPar = best && best->status == Status::Optimal;
    if (!hasPar)
        prospect_.release();
    const auto prospect = hasPar ? prospect_.of({played_, best, game_.state().laid}) : nullptr;
    const BoardStanding standing{played_, puzzle(), game_.state(), best.get(), prospect.get()};
    const BoardGame inView = hand_->gameInView();

    Layers layers = groundLayers(document_.currentPuzzle());
    layers.push_back(piecesLayer(puzzle().board.size(), Looks(played_), puzzle().pins, inView.laid));
    if (showsVerdict_->isChecked() && inView == game_.state())
        std::ranges::move(standing.marks(), std::back_inserter(layers));
    std::ranges::move(hand_->carriedLayers(), std::back_inserter(layers));
    setScene(
        std::make_shared<const BoardScene>(puzzle().board.size(), timeline().length(), std::move(layers)));

    Verdict verdict = standing.verdict(showsVerdict_->isChecked());
    if (tiler_.isDue() || prospect_.isBusy())
        verdict = {Tone::Working, tiler_.isDue() && !played_.own ? tr("Finding par…") : tr("Checking…"),
                   verdict.headline, verdict.detail};
    banner().setVerdict(verdict);
    flip_->setVisible(rules_.set.flips);
    page_->present(played_, inView, hand_->kind(), hasPar ? std::optional(best->counts()) : std::nullopt);
    for (QAction* action : {hint_, finish_})
        action->setEnabled(prospect && prospect->hint);
    restart_->setEnabled(!game_.state().laid.empty());
    stopAction()->setEnabled(tiler_.isBusy() || prospect_.isBusy());
}

} // namespace triptych::ui
