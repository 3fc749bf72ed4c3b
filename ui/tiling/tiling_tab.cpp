#include "ui/tiling/tiling_tab.h"

#include "core/common/overloaded.h"
#include "core/common/saved_file.h"
#include "core/tiling/reading.h"
#include "core/tiling/set_file.h"
#include "ui/tiling/board_booklet.h"
#include "ui/tiling/board_exports.h"
#include "ui/tiling/tiling_texts.h"

namespace triptych::ui {

TilingTab::TilingTab() : TabFrame(TilingTexts::tabInfo()) {
    addMode(draw_);
    addMode(why_);
    addMode(play_);
    addMode(check_);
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
    const auto inAnswers = [model = document_.puzzle()](std::string_view text) {
        return confidenceInAnswers(text, model);
    };
    return {[inAnswers, set = document_.puzzle().set](std::string_view text) {
                return std::max(
                    {tiling::confidenceIn(text, set), tiling::confidenceInSet(text), inAnswers(text)});
            },
            [this, list = document_.snapshot(),
             current = document_.currentIndex()](const Source& source) -> Opening {
                auto [found, doubts] = readBoardSource(source, *list, current);
                const bool replaces =
                    !source.isPasted() && std::holds_alternative<tiling::SavedBoards>(found);
                const auto apply = [this, replaces, read = std::move(found)] {
                    std::visit(Overloaded{[&](const tiling::PieceSet& set) { takeSet(set); },
                                          [&](const BoardAnswers& answers) { takeAnswers(answers); },
                                          [&](const tiling::SavedBoards& saved) {
                                              replaces ? open(saved) : add(saved);
                                          }},
                               read);
                };
                return {.apply = apply, .replacesDocument = replaces, .doubts = std::move(doubts)};
            },
            [inAnswers](std::string_view text) {
                return !holdsSavedFile(text) && inAnswers(text) >= Confidence::Likely;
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
    if (check_.isActive())
        return check_.textExports();
    std::vector<TextExport> all = play_.textExports();
    std::ranges::move(BoardExports::all(document_, tiler_, draw_.whichTilings()), std::back_inserter(all));
    return all;
}

Booklet TilingTab::booklet() const {
    return bookletOfBoards(document_, tiler_);
}

void TilingTab::open(const tiling::SavedBoards& saved) {
    document_.replace(tr("Replace Boards"), BoardList::of(saved));
    document_.setCurrentIndex(0);
    canvas().fit();
    if (saved.boards.size() > 1)
        draw_.showBoardList();
    if (check_.isOffered())
        setMode(check_);
}

void TilingTab::takeAnswers(const BoardAnswers& answers) {
    if (answers.rbegin()->first >= document_.count())
        return emit complained(tr("The boards changed while the answer was being read. Open it again."));
    document_.edit(tr("Open Answer"), [&](BoardList& list) {
        for (const auto& [index, answer] : answers) {
            tiling::SavedBoard board = *list.boards[index];
            board.answer = answer;
            list.boards[index] = std::move(board);
        }
    });
    document_.setCurrentIndex(answers.begin()->first);
    setMode(check_);
    if (answers.size() > 1)
        check_.showAllBoards();
}

void TilingTab::takeSet(const tiling::PieceSet& set) {
    emit informed(set.hasMotion(tiling::Motion::Free)
                      ? tr("The pieces may flip. The Pieces and Holes page can forbid it.")
                      : tr("The pieces may not flip. The Pieces and Holes page can allow it."));
    document_.editCurrent(tr("Choose Pieces"), [&](auto& board) { setPieces(board, set); });
    draw_.showPiecesPage();
}

void TilingTab::add(const tiling::SavedBoards& pasted) {
    // A run of answers is numbered from 1, so it takes the place of a board that holds no work.
    const bool isRunOfAnswers = pasted.boards.size() > 1 && pasted.boards.front().answer;
    const bool holdsNoWork = document_.count() == 1 && !document_.isModified() && document_.path().isEmpty();
    const int kept = isBlank(document_.state()) || (isRunOfAnswers && holdsNoWork) ? 0 : document_.count();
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
    if (document_.board().answer)
        setMode(check_);
    else if (check_.isActive())
        setMode(draw_);
    if (isRunOfAnswers)
        check_.showAllBoards();
}

} // namespace triptych::ui
