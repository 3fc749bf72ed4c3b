#include "ui/tiling/board_exports.h"

#include "core/tiling/sets/text/answers.h"
#include "core/tiling/sets/text/set_file.h"
#include "core/tiling/text/writing.h"

namespace triptych::ui {
namespace {

/// All that the exports are written from, on a worker.
struct SolvedBoards {
    std::shared_ptr<const tiling::SavedBoards> saved;
    /// Null where there is none yet.
    std::vector<std::shared_ptr<const tiling::Answer>> answers;
    std::vector<tiling::Result> results;

    std::vector<tiling::Board> boards() const {
        std::vector<tiling::Board> all;
        all.reserve(saved->boards.size());
        for (const tiling::SeededPuzzle& board : saved->boards)
            all.push_back(board.puzzle.board);
        return all;
    }

    std::string writeAnswers(int first, int end) const {
        std::string text;
        for (int index = first; index < end; ++index)
            text += (index == first ? "" : "\n") +
                    writeAnswer(rulesOf(saved->boards[index]), *answers[index], true);
        return text;
    }
};

} // namespace

std::vector<TextExport> BoardExports::all(const TilingDocument& document, const Tiler& tiler) {
    const int index = document.currentIndex();
    const int count = document.count();
    const auto solved =
        std::make_shared<SolvedBoards>(SolvedBoards{document.snapshot(), {}, tiler.allResults()});
    for (int each = 0; each < count; ++each)
        solved->answers.push_back(tiler.value(each));
    const tiling::SeededPuzzle* const board = &solved->saved->boards[index];
    const tiling::Answer* const answer = solved->answers[index].get();

    const QString thisUnsolved = answer ? QString() : tr("This board has no answer yet. Press Solve first.");
    const auto solvedFirst = std::ranges::find(solved->answers, nullptr) - solved->answers.begin();
    const QString someUnsolved =
        solvedFirst == count ? QString()
                             : tr("Board %1 has no answer yet. Press Solve All on the All Boards page first.")
                                   .arg(solvedFirst + 1);

    std::vector<TextExport> exports;
    // Holding `solved` also keeps `board` and `answer` alive.
    const auto add = [&](const QString& title, const char* ending, const QString& obstacle,
                         const auto& write) {
        exports.push_back(
            {title,
             {{ending, [solved, write](const QString&, const Budget&) { return write(*solved); }}},
             obstacle});
    };
    const bool hasSets =
        std::ranges::any_of(solved->saved->boards, [](const auto& each) { return each.own.has_value(); });
    if (hasSets) {
        add(tr("This Tiling"), ".txt", thisUnsolved,
            [=](const SolvedBoards& from) { return from.writeAnswers(index, index + 1); });
        add(tr("All Tilings"), ".txt", someUnsolved,
            [=](const SolvedBoards& from) { return from.writeAnswers(0, count); });
        add(setTitle(), "-pieces.txt", {},
            [=](const SolvedBoards&) { return writeSet(rulesOf(*board).set); });
    } else {
        add(tr("This Tiling"), ".txt", thisUnsolved, [=](const SolvedBoards& from) {
            return tiling::writeReport({&board->puzzle.board, 1}, {&from.results[index], 1});
        });
        if (answer && answer->packing)
            add(tr("This Packing"), ".txt", {},
                [=](const SolvedBoards&) { return tiling::writeCover(board->puzzle.board, *answer, true); });
        add(tr("All Tilings and the Score"), ".txt", someUnsolved, [](const SolvedBoards& from) {
            return tiling::writeReport(from.boards(), from.results, from.saved->codeBytes);
        });
    }
    add(tr("Boards as Grids"), ".txt", {},
        [](const SolvedBoards& from) { return tiling::writeGrids(from.boards()); });
    add(tr("Boards as Coordinates"), ".txt", {},
        [](const SolvedBoards& from) { return tiling::writeCoordinates(from.boards()); });
    if (!hasSets)
        add(tr("Distributions (CSV)"), ".csv", someUnsolved,
            [](const SolvedBoards& from) { return tiling::writeCsv(from.results); });
    return exports;
}

} // namespace triptych::ui
