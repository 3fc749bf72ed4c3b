#include "ui/tiling/tiling_tab.h"

#include "core/tiling/reading.h"
#include "ui/tiling/board_page.h"
#include "ui/tiling/board_scene.h"
#include "ui/tiling/piece_art.h"
#include "ui/tiling/pieces_page.h"
#include "ui/tiling/set_page.h"
#include "ui/tiling/tiling_page.h"
#include "ui/tiling/tiling_texts.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QToolBar>

namespace triptych::ui {
namespace {

tiling::SavedBoards setOf(const std::vector<tiling::Board>& boards) {
    tiling::SavedBoards saved{.boards = {}};
    for (const tiling::Board& board : boards)
        saved.boards.push_back({{board}});
    return saved;
}

} // namespace

TilingTab::TilingTab()
    : TabFrame(TilingTexts::tabInfo(), tr("Piece"), tr("Solve")),
      solveAsIPaint_(makeSwitch(this, {}, tr("Solve as I paint"), {}, "tiling/solveAsIPaint", true)),
      another_(makeAction(this, {}, tr("Another"), Qt::Key_A)),
      tilingPage_(new TilingPage(document_, tiler_)), setPage_(new SetPage(document_, tiler_)) {
    attach(document_);
    buildTools();
    buildPages();
    connect(&tiler_, &Tiler::changed, this, &TilingTab::refresh);
    connect(solveAsIPaint_, &QAction::toggled, &tiler_, &Tiler::setAutomatic);
    connect(&tiler_, &Tiler::failed, this, &Tab::complained);
    connect(&canvas(), &GridCanvas::hoverChanged, this, &TilingTab::refreshScene);
    tiler_.setAutomatic(solveAsIPaint_->isChecked());
}

void TilingTab::buildTools() {
    addTool({"pencil", tr("Holes"), Qt::Key_P, tr("Drag to paint holes. The right button erases."),
             std::bind_front(&BoardTools::pencil, &tools_)});
    addTool({"rectangle", tr("Rectangle"), Qt::Key_R,
             tr("Drag a rectangle of holes. The right button erases."),
             std::bind_front(&BoardTools::rectangle, &tools_), false, false});
    addTool({"eraser", tr("Erase"), Qt::Key_E, tr("Drag to clear holes and pinned pieces."),
             std::bind_front(&BoardTools::eraser, &tools_)});
    toolBar().addSeparator();
    addTool({"pin", tr("Pin"), Qt::Key_K,
             tr("Click a piece to keep it where it is, or a pinned one to free it."),
             [this](const Stroke& stroke) { tools_.togglePin(stroke, pieceAt(stroke.current)); }});

    QAction* turn = makeAction(this, "turn", tr("Turn the Piece"), Qt::Key_X);
    turn->setEnabled(false);
    for (const tiling::Kind kind : tiling::allKinds) {
        const QChar letter(tiling::letterOf(kind));
        QAction* tool =
            addTool({{},
                     tr("Place %1").arg(letter),
                     QKeySequence(letter),
                     tr("Click to pin this piece, and press X to turn it. The right button erases."),
                     [this, kind](const Stroke& stroke) { tools_.place(stroke, kind); },
                     false,
                     false});
        tool->setIcon(pieceIcon(kind));
        connect(tool, &QAction::toggled, this, [this, kind, turn](bool chosen) {
            if (chosen)
                kindInHand_ = kind;
            else if (kindInHand_ == kind)
                kindInHand_.reset();
            turn->setEnabled(kindInHand_.has_value());
            refreshScene();
        });
    }
    connect(turn, &QAction::triggered, this, [this] {
        tools_.turn();
        refreshScene();
    });
    toolBar().addAction(turn);
    addCommands(QList{another_, solveAsIPaint_} + tilingPage_->actions() + QList{turn});
}

void TilingTab::buildPages() {
    banner().addButton(another_);
    banner().addOption(makeCheckBox(solveAsIPaint_));
    connect(another_, &QAction::triggered, &tiler_, &Tiler::findAnother);
    connect(tilingPage_, &TilingPage::needsAttention, this, [this] { showPage(tilingPage_); });
    connect(&tilingPage_->chart(), &DistributionChart::pointedAtChanged, this, &TilingTab::refreshScene);
    addCommands(setPage_->actions());
    addPage(tilingPage_, tr("Tiling"));
    addPage(new BoardPage(document_), tr("Board"));
    addPage(new PiecesPage(document_), tr("Pieces"));
    addPage(setPage_, tr("Set"));
}

void TilingTab::clear() {
    open({});
}

Reader TilingTab::reader() {
    const Size currentSize = document_.currentPuzzle().puzzle.board.size();
    return {tiling::looksLikeBoards, [this, currentSize](const Source& source) -> Opening {
                if (source.isDocument)
                    return {[this, saved = tiling::readSavedBoards(source.text)] { open(saved); }};
                // Pasted coordinates are meant for the board on screen; a file stands on its own.
                const bool isPasted = source.path.isEmpty();
                const auto boards =
                    tiling::readBoards(source.text, isPasted ? currentSize : tiling::defaultBoardSize);
                if (!isPasted || boards.size() > 1)
                    return {[this, saved = setOf(boards)] { open(saved); }};
                return {[this, pasted = boards.front()] {
                    document_.edit(tr("Paste Board"), document_.onCurrent([&](auto& board) {
                        BoardTools::setBoard(board.puzzle, pasted);
                    }));
                }};
            }};
}

std::function<std::string()> TilingTab::saver() const {
    return [saved = document_.snapshot()] { return tiling::writeSavedBoards(*saved); };
}

std::vector<TextExport> TilingTab::textExports() const {
    return TilingTexts::exports(document_, tiler_);
}

void TilingTab::run() {
    tiler_.solve();
    playWhenSolved_ = document_.currentPuzzle();
    refresh();
}

void TilingTab::stop() {
    playWhenSolved_.reset();
    tiler_.stop();
}

void TilingTab::open(const tiling::SavedBoards& saved) {
    document_.replace(tr("Replace Boards"), saved);
    document_.setCurrentIndex(0);
    canvas().fit();
    if (saved.boards.size() > 1)
        showPage(setPage_);
}

void TilingTab::refresh() {
    const auto result = tiler_.current();
    const bool isWorking = tiler_.book().isDue(document_.currentIndex()) || tiler_.isFindingAnother();
    const bool isNew = std::exchange(shown_, result) != result;
    refreshScene();
    if (isNew) {
        timeline().setLength(scene_->steps());
        timeline().setPace(std::max(8.0, scene_->steps() / 10.0));
        timeline().jumpTo(scene_->steps());
    }
    if (!isWorking && std::exchange(playWhenSolved_, std::nullopt) == document_.currentPuzzle()) {
        timeline().jumpTo(0);
        timeline().play();
    }
    setBusy(tiler_.isBusy());
    runAction()->setEnabled(!isWorking);
    another_->setEnabled(!isWorking && result && result->status == Status::Optimal);
    banner().setVerdict(TilingTexts::verdict(document_.currentPuzzle().puzzle, result.get(), isWorking));
}

void TilingTab::refreshScene() {
    const tiling::Puzzle& puzzle = document_.currentPuzzle().puzzle;
    const auto hovered = canvas().hovered();
    BoardHints hints{tilingPage_->chart().pointedAt()};
    if (kindInHand_ && hovered && puzzle.board.size().contains(*hovered) && !document_.isInStroke()) {
        hints.inHand = tools_.held(*kindInHand_, *hovered);
        hints.fits = BoardTools::fits(puzzle, *hints.inHand);
    }
    scene_ = std::make_shared<const BoardScene>(puzzle, tiler_.current(), hints);
    setScene(scene_);
    const auto piece = pieceAt(hovered);
    tilingPage_->chart().present(tiler_.current().get(), puzzle.kindsInPlay(),
                                 hints.pickedOut || !piece ? hints.pickedOut : piece->kind);
}

std::optional<tiling::Piece> TilingTab::pieceAt(std::optional<Cell> place) const {
    return place ? scene_->pieceAt(*place, timeline().step()) : std::nullopt;
}

} // namespace triptych::ui
