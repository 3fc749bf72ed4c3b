#include "ui/tiling/tiling_tab.h"

#include "core/tiling/reading.h"
#include "ui/tiling/board_edits.h"
#include "ui/tiling/tiling_texts.h"

namespace triptych::ui {
namespace {

tiling::SavedBoards setOf(const std::vector<tiling::Board>& boards) {
    tiling::SavedBoards saved{.boards = {}};
    for (const tiling::Board& board : boards)
        saved.boards.push_back({{board}});
    return saved;
}

} // namespace

TilingTab::TilingTab() : TabFrame(TilingTexts::tabInfo()) {
    addMode(draw_);
}

void TilingTab::clear() {
    setMode(draw_);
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
                    document_.edit(tr("Paste Board"),
                                   document_.onCurrent([&](auto& board) { setBoard(board.puzzle, pasted); }));
                }};
            }};
}

std::function<std::string()> TilingTab::saver() const {
    return [saved = document_.snapshot()] { return tiling::writeSavedBoards(*saved); };
}

std::vector<TextExport> TilingTab::textExports() const {
    return TilingTexts::exports(document_, tiler_);
}

void TilingTab::open(const tiling::SavedBoards& saved) {
    document_.replace(tr("Replace Boards"), saved);
    document_.setCurrentIndex(0);
    canvas().fit();
    if (saved.boards.size() > 1)
        draw_.showSetPage();
}

} // namespace triptych::ui
