#include "ui/tiling/tiling_tab.h"

#include "core/tiling/reading.h"
#include "core/tiling/set_file.h"
#include "ui/tiling/board_exports.h"
#include "ui/tiling/board_reader.h"
#include "ui/tiling/piece_art.h"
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
    return {[set = document_.puzzle().set](std::string_view text) {
                return std::max(tiling::confidenceIn(text, set), tiling::confidenceInSet(text));
            },
            [this, current = document_.currentPuzzle()](const Source& source) -> Opening {
                auto [read, doubts] = readBoardSource(source, *current);
                if (const auto* set = std::get_if<tiling::PieceSet>(&read))
                    return {.apply = [this, set = *set] { takeSet(set); },
                            .replacesDocument = false,
                            .doubts = std::move(doubts)};
                const bool isPasted = source.isPasted();
                return {.apply =
                            [this, isPasted, saved = std::get<tiling::SavedBoards>(std::move(read))] {
                                isPasted ? add(saved) : open(saved);
                            },
                        .replacesDocument = !isPasted,
                        .doubts = std::move(doubts)};
            }};
}

std::function<std::string()> TilingTab::saver() const {
    // A seed brings its answer back only within one release, and only if the search ends in time.
    return [list = document_.snapshot(), answers = tiler_.all()] {
        tiling::SavedBoards saved{{}, list->codeBytes};
        for (auto answer = answers.begin(); const SharedBoard& board : list->boards) {
            saved.boards.push_back(*board);
            if (const auto& shown = *answer++; shown && !shown->pieces.empty())
                saved.boards.back().precedent = {shown->pieces};
        }
        return tiling::writeSavedBoards(saved);
    };
}

std::vector<TextExport> TilingTab::textExports() const {
    std::vector<TextExport> all = play_.textExports();
    std::ranges::move(BoardExports::all(document_, tiler_), std::back_inserter(all));
    return all;
}

Film TilingTab::film() const {
    Film film = TabFrame::film();
    film.task = TilingTexts::task(document_.puzzle());
    film.legend = legendOf(document_.puzzle().set);
    return film;
}

void TilingTab::open(const tiling::SavedBoards& saved) {
    document_.replace(tr("Replace Boards"), BoardList::of(saved));
    document_.setCurrentIndex(0);
    canvas().fit();
    if (saved.boards.size() > 1)
        draw_.showBoardList();
}

void TilingTab::takeSet(const tiling::PieceSet& set) {
    emit informed(set.hasMotion(tiling::Motion::Free)
                      ? tr("The pieces may flip. The Pieces page can forbid it.")
                      : tr("The pieces may not flip. The Pieces page can allow it."));
    document_.edit(tr("Choose Pieces"), document_.onCurrent([&](auto& board) { setPieces(board, set); }));
    draw_.showPiecesPage();
}

void TilingTab::add(const tiling::SavedBoards& pasted) {
    const int kept = isBlank(document_.state()) ? 0 : document_.count();
    if (kept + std::ssize(pasted.boards) > tiling::maxBoardsInFile)
        return emit complained(tr("A document has a limit of %L1 boards.").arg(tiling::maxBoardsInFile));
    document_.edit(tr("Paste Boards"), [&](BoardList& saved) {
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
