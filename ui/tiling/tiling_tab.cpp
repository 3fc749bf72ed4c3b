#include "ui/tiling/tiling_tab.h"

#include "core/tiling/reading.h"
#include "core/tiling/sets/text/set_file.h"
#include "ui/tiling/board_exports.h"
#include "ui/tiling/board_reader.h"
#include "ui/tiling/tiling_texts.h"

namespace triptych::ui {

TilingTab::TilingTab() : TabFrame(TilingTexts::tabInfo()) {
    addMode(draw_);
    addMode(why_);
    addMode(play_);
    connect(&document_, &DocumentBase::changed, this, [this] {
        if (!draw_.isActive())
            tiler_.insist();
    });
}

void TilingTab::clear() {
    setMode(draw_);
    open({});
}

Reader TilingTab::reader() {
    return {[](std::string_view text) {
                return std::max(tiling::confidenceIn(text), tiling::sets::confidenceInSet(text));
            },
            [this, current = document_.currentPuzzle()](const Source& source) -> Opening {
                if (holdsPieceSet(source)) {
                    const auto read = tiling::sets::readSet(source.text);
                    return {.apply = [this, set = read.value] { takeSet(set); },
                            .replacesDocument = false,
                            .doubts = read.doubts};
                }
                const auto read = readBoardSource(source, current);
                const bool isPasted = source.isPasted();
                return {
                    .apply = [this, isPasted, saved = read.value] { isPasted ? add(saved) : open(saved); },
                    .replacesDocument = !isPasted,
                    .doubts = read.doubts};
            }};
}

std::function<std::string()> TilingTab::saver() const {
    std::vector<std::shared_ptr<const tiling::Answer>> answers(document_.count());
    for (int index = 0; index < document_.count(); ++index)
        answers[index] = tiler_.value(index);
    return [snapshot = document_.snapshot(), answers = std::move(answers)] {
        // A seed brings its answer back, but what a precedent leads to is a matter of the release and its
        // limits.
        tiling::SavedBoards saved = *snapshot;
        for (auto answer = answers.begin(); tiling::SeededPuzzle & board : saved.boards)
            if (const auto& shown = *answer++;
                shown && !shown->tiles.empty() && (board.own || !board.precedent.pieces.empty()))
                setFamiliar(board, shown->tiles);
        return tiling::writeSavedBoards(saved);
    };
}

std::vector<TextExport> TilingTab::textExports() const {
    std::vector<TextExport> all = play_.textExports();
    std::ranges::move(BoardExports::all(document_, tiler_), std::back_inserter(all));
    return all;
}

void TilingTab::open(const tiling::SavedBoards& saved) {
    document_.replace(tr("Replace Boards"), saved);
    document_.setCurrentIndex(0);
    canvas().fit();
    if (saved.boards.size() > 1)
        draw_.showBoardList();
}

void TilingTab::takeSet(tiling::sets::PieceSet set) {
    const auto& own = document_.currentPuzzle().own;
    set.flips = !own || own->set.flips;
    emit informed(set.flips ? tr("The pieces may flip. The Pieces page can forbid it.")
                            : tr("The pieces may not flip. The Pieces page can allow it."));
    document_.edit(tr("Choose Pieces"), document_.onCurrent([&](auto& board) { setPieces(board, set); }));
    draw_.showPiecesPage();
}

void TilingTab::add(const tiling::SavedBoards& pasted) {
    const int kept = isBlank(document_.state()) ? 0 : document_.count();
    if (kept + std::ssize(pasted.boards) > tiling::maxBoardsInFile)
        return emit complained(tr("A document has a limit of %L1 boards.").arg(tiling::maxBoardsInFile));
    document_.edit(tr("Paste Boards"), [&](tiling::SavedBoards& saved) {
        saved.boards.resize(kept);
        saved.boards.insert(saved.boards.end(), pasted.boards.begin(), pasted.boards.end());
        saved.codeBytes = saved.codeBytes ? saved.codeBytes : pasted.codeBytes;
    });
    document_.setCurrentIndex(kept);
    canvas().fit();
    if (document_.count() > 1)
        draw_.showBoardList();
}

} // namespace triptych::ui
