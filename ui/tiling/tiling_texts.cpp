#include "ui/tiling/tiling_texts.h"

#include "core/tiling/text/writing.h"
#include "ui/widgets/controls.h"

namespace triptych::ui {

QString TilingTexts::adviceOnArea(const tiling::Board& board) {
    const int spare = board.freeArea() % 4;
    const int holes = board.size().area() - board.freeArea();
    if (spare == 0)
        return {};
    const QString paint = spare == 1 ? tr("1 more hole") : tr("%1 more holes").arg(spare);
    return ' ' + (holes >= 4 - spare ? tr("Paint %1, or erase %2.").arg(paint).arg(4 - spare)
                                     : tr("Paint %1.").arg(paint));
}

TabInfo TilingTexts::tabInfo() {
    return {"tiling",
            tr("Tetris Tangram"),
            "tetromino",
            "tetris-tangram.md",
            {{tr("A Face in the Wall"), "tiling/face.txt"},
             {tr("The Challenge's Example"), "tiling/challenge-example.txt"},
             {tr("Our Set of Five"), "tiling/set-of-five.txt"},
             {tr("Exactly These Pieces"), "tiling/exact-pieces.triptych"}}};
}

Verdict TilingTexts::verdict(const tiling::Puzzle& puzzle, const tiling::Result* result, bool isWorking) {
    const bool isTiled = result && hasSolution(result->status);
    const tiling::Counts counts = isTiled ? result->counts() : tiling::Counts{};
    const QString evenness =
        puzzle.exactly
            ? tr("All pieces fit")
            : tr("Fewest %1, most %2").arg(counts.fewest(puzzle.kinds)).arg(counts.most(puzzle.kinds));
    if (isWorking)
        return {Tone::Working, tr("Solving…"), isTiled ? evenness : "…",
                isTiled ? tr("The best so far, which Stop keeps.") : QString()};
    if (!result)
        return {Tone::Neutral, tr("Not solved yet"), tr("Ready"),
                tr("Paint holes, then press Solve for the most even tiling.")};
    const QString reason = sentence(result->reason.text);
    switch (result->status) {
    case Status::Optimal:
        return {Tone::Proved, puzzle.exactly ? tr("Solved") : tr("Proved the most even"), evenness, reason};
    case Status::Feasible: return {Tone::Warning, tr("Best so far, not proved"), evenness, reason};
    case Status::Impossible:
        return {Tone::Impossible, tr("Proved impossible"), tr("No tiling"),
                reason + adviceOnArea(puzzle.board)};
    case Status::Unknown: break;
    }
    return {Tone::Warning, tr("Stopped early"), tr("No answer yet"), reason};
}

std::vector<TextExport> TilingTexts::exports(const TilingDocument& document, const Tiler& tiler) {
    const auto saved = document.snapshot();
    const int index = document.currentIndex();
    const auto results = std::make_shared<const std::vector<tiling::Result>>(tiler.allResults());
    const auto boards = [saved] {
        std::vector<tiling::Board> all;
        all.reserve(saved->boards.size());
        for (const tiling::SeededPuzzle& board : saved->boards)
            all.push_back(board.puzzle.board);
        return all;
    };
    const auto file = [](const char* ending, const auto& write) {
        return std::vector<TextExport::File>{
            {ending, [write](const QString&, const Budget&) { return write(); }}};
    };

    const QString thisUnsolved =
        tiler.value(index) ? QString() : tr("This board has no answer yet. Press Solve first.");
    QString someUnsolved;
    for (int other = 0; other < std::ssize(*results) && someUnsolved.isEmpty(); ++other)
        if (!tiler.value(other))
            someUnsolved =
                tr("Board %1 has no answer yet. Press Solve All on the Set page first.").arg(other + 1);

    return {
        {tr("This Tiling"),
         file(".txt",
              [=] {
                  return tiling::writeReport({&saved->boards[index].puzzle.board, 1},
                                             {&(*results)[index], 1});
              }),
         thisUnsolved},
        {tr("All Tilings and the Score"),
         file(".txt", [=] { return tiling::writeReport(boards(), *results, saved->codeBytes); }),
         someUnsolved},
        {tr("Boards as Grids"), file(".txt", [=] { return tiling::writeGrids(boards()); })},
        {tr("Boards as Coordinates"), file(".txt", [=] { return tiling::writeCoordinates(boards()); })},
        {tr("Distributions (CSV)"), file(".csv", [=] { return tiling::writeCsv(*results); }), someUnsolved},
    };
}

} // namespace triptych::ui
