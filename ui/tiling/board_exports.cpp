#include "ui/tiling/board_exports.h"

#include "core/common/text_decoding.h"
#include "core/tiling/family.h"
#include "core/tiling/set_file.h"
#include "core/tiling/writing.h"
#include "ui/tiling/laser_export.h"

#include <algorithm>

namespace triptych::ui {
namespace {

/// All that the exports are written from, on a worker.
struct SolvedBoards {
    std::shared_ptr<const BoardList> list;
    /// Null where there is none yet.
    std::vector<std::shared_ptr<const tiling::Result>> answers;
    int current = 0;

    const tiling::Puzzle& puzzle() const { return list->boards[current]->puzzle; }

    std::vector<tiling::Puzzle> puzzles() const {
        std::vector<tiling::Puzzle> all(list->boards.size());
        std::ranges::transform(list->boards, all.begin(),
                               [](const SharedBoard& board) { return board->puzzle; });
        return all;
    }

    /// A board without a tiling is written bare, as the challenge asks.
    std::vector<tiling::Result> tilings() const {
        std::vector<tiling::Result> all(answers.size());
        std::ranges::transform(answers, all.begin(),
                               [](const auto& answer) { return withoutPacking(*answer); });
        return all;
    }
};

/// With outlines, since copies that touch would make different tilings look the same.
std::string writeEveryTiling(const tiling::Puzzle& puzzle, tiling::Which which, const Budget& budget) {
    std::string text;
    const auto limit = listTilings(puzzle, which, budget, [&](const tiling::Pieces& pieces) {
        text += (text.empty() ? "" : "\n") + writeOutlinedGrid(puzzle, pieces);
        return text.size() <= maxFileBytes;
    });
    if (!budget.expired() && (limit || text.size() > maxFileBytes))
        throw std::length_error(tr("These tilings are more than a file of 64 MiB holds. "
                                   "triptych-cli tile --all prints any number.")
                                    .toStdString());
    return text;
}

std::string writeTallies(const BoardList& list, const Budget& budget, Budget::Seconds limit) {
    std::string text(tiling::tallyCsvHeader);
    for (int number = 1; const SharedBoard& board : list.boards)
        text += writeTallyCsv(number++, board->name, tallySolutions(board->puzzle, budget.within(limit)));
    return text;
}

} // namespace

std::vector<TextExport> BoardExports::all(const TilingDocument& document, const Tiler& tiler,
                                          tiling::Which which) {
    const auto solved = std::make_shared<const SolvedBoards>(
        SolvedBoards{document.snapshot(), tiler.all(), document.currentIndex()});
    const auto answer = solved->answers[solved->current];
    const QString thisUnsolved = answer ? QString() : tr("This board has no answer yet. Press Solve first.");
    const auto solvedFirst = std::ranges::find(solved->answers, nullptr) - solved->answers.begin();
    const QString someUnsolved =
        solvedFirst == document.count()
            ? QString()
            : tr("Board %1 has no answer yet. Press Solve All on the All Boards page first.")
                  .arg(solvedFirst + 1);
    const bool allHaveTheSeven = std::ranges::all_of(
        solved->list->boards, [](const SharedBoard& board) { return board->puzzle.set.isTheSeven(); });

    std::vector<TextExport> exports;
    const auto add = [&](const QString& title, const QString& ending, const QString& obstacle,
                         const auto& write) {
        exports.push_back(
            {.title = title,
             .files = {{ending, [solved, write](const QString&, const Budget&) { return write(*solved); }}},
             .obstacle = obstacle,
             .nameEnding = ending.section('.', 0, 0)});
    };
    add(tr("This Tiling"), "-tiling.txt", thisUnsolved, [answer](const SolvedBoards& from) {
        return tiling::writeReport({&from.puzzle(), 1}, std::array{withoutPacking(*answer)});
    });
    add(tr("This Tiling with Outlines"), "-outlines.txt", thisUnsolved, [answer](const SolvedBoards& from) {
        return writeResult(from.puzzle(), withoutPacking(*answer), true, true);
    });
    if (answer && answer->packing)
        add(tr("This Packing"), "-packing.txt", {},
            [answer](const SolvedBoards& from) { return writeResult(from.puzzle(), *answer, true); });
    add(allHaveTheSeven ? tr("All Tilings and the Score") : tr("A Tiling of Each Board"), "-tilings.txt",
        someUnsolved, [](const SolvedBoards& from) {
            return tiling::writeReport(from.puzzles(), from.tilings(), from.list->codeBytes);
        });
    if (!document.puzzle().set.isTheSeven())
        add(setTitle(), "-pieces.txt", {},
            [](const SolvedBoards& from) { return writeSet(from.puzzle().set); });
    add(tr("Boards as Grids"), ".txt", {},
        [](const SolvedBoards& from) { return tiling::writeGrids(from.puzzles()); });
    add(tr("Boards as Coordinates"), ".txt", {},
        [](const SolvedBoards& from) { return tiling::writeCoordinates(from.puzzles()); });
    if (allHaveTheSeven)
        add(tr("Distributions (CSV)"), "-distributions.csv", someUnsolved,
            [](const SolvedBoards& from) { return tiling::writeCsv(from.tilings()); });
    if (!allHaveTheSeven)
        exports.push_back({.title = tr("Solutions of Each Board (CSV)"),
                           .files = {{".csv",
                                      [solved, limit = timeLimit()](const QString&, const Budget& budget) {
                                          return writeTallies(*solved->list, budget, limit);
                                      }}},
                           .nameEnding = "-solutions"});
    if (!document.puzzle().isBalanced()) {
        exports.push_back({.title = tr("Every Tiling of This Board"),
                           .files = {{".txt",
                                      [solved, which](const QString&, const Budget& budget) {
                                          return writeEveryTiling(solved->puzzle(), which, budget);
                                      }}},
                           .nameEnding = "-every-tiling"});
        exports.push_back(laserExport(document.currentPuzzle(), answer));
    }
    return exports;
}

} // namespace triptych::ui
