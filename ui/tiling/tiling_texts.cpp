#include "ui/tiling/tiling_texts.h"

#include "ui/widgets/controls.h"

namespace triptych::ui {

TabInfo TilingTexts::tabInfo() {
    TabInfo info{"tiling",
                 tr("Tetris Tangram"),
                 "tetromino",
                 "tetris-tangram.md",
                 {{tr("A Face in the Wall"), "tiling/face.txt"},
                  {tr("The Challenge's Example"), "tiling/challenge-example.txt"},
                  {tr("Our Set of Five"), "tiling/set-of-five.txt"},
                  {tr("Exactly These Pieces"), "tiling/exact-pieces.triptych"}},
                 tr("Cover every cell but the holes with pieces that neither overlap nor leave the board, or "
                    "show that it cannot be done.")};
    int grade = 0;
    for (const auto& [title, file] : {std::pair{tr("The Square"), "square"},
                                      {tr("The Arch"), "arch"},
                                      {tr("The Cat"), "cat"},
                                      {tr("One of Each"), "mask"},
                                      {tr("The Ring"), "ring"},
                                      {tr("Only One Way"), "one-way"}})
        info.examples.push_back({QString("%1. %2").arg(++grade).arg(title),
                                 QString("tiling/lessons/%1.triptych").arg(file), tr("Boards to Play")});
    for (const auto& [title, file] : {std::pair{tr("Pentomino Rectangles"), "pentomino-rectangles"},
                                      {tr("Pentominoes Round a Hole"), "pentominoes-8x8"},
                                      {tr("The Mutilated Chessboard"), "mutilated-chessboard"},
                                      {tr("Today's Calendar"), "calendar"},
                                      {tr("The 35 Hexominoes"), "hexominoes"}})
        info.examples.push_back({title, QString("tiling/sets/%1.triptych").arg(file), tr("Other Pieces")});
    return info;
}

QString TilingTexts::evenness(const tiling::Counts& counts, tiling::KindSet kinds) {
    const QString pattern =
        kinds == tiling::KindSet::all() ? tr("Fewest %1, most %2") : tr("In play: fewest %1, most %2");
    return pattern.arg(counts.fewest(kinds)).arg(counts.most(kinds));
}

QString TilingTexts::wordsFor(const tiling::Packing& packing) {
    const std::size_t gaps = packing.uncovered.size();
    if (packing.status() == Status::Optimal)
        return gaps == 0   ? tr("Some of the pieces cover it.")
               : gaps == 1 ? tr("The best packing leaves 1 cell.")
                           : tr("The best packing leaves %L1 cells.").arg(gaps);
    const QString bounds = tr("This packing leaves %L1 cells, and none leaves fewer than %L2.")
                               .arg(gaps)
                               .arg(packing.leastUncovered);
    return packing.limit ? QString("%1 %2. %3").arg(bounds, nameOf(*packing.limit), remedyFor(*packing.limit))
                         : bounds;
}

Verdict TilingTexts::verdict(const tiling::SeededPuzzle& board, const tiling::Answer* result,
                             bool isWorking) {
    const tiling::Puzzle& puzzle = board.puzzle;
    const bool isTiled = result && hasSolution(result->status);
    const tiling::Counts counts = isTiled ? result->counts() : tiling::Counts{};
    const QString headline = board.own        ? (isTiled && result->tiles.size() == 1
                                                     ? tr("1 piece fits")
                                                     : tr("%L1 pieces fit").arg(isTiled ? result->tiles.size() : 0))
                             : puzzle.exactly ? tr("All pieces fit")
                                              : evenness(counts, puzzle.kinds);
    if (isWorking && result && result->packing)
        return {Tone::Working, tr("Packing…"), tr("No tiling"), wordsFor(*result->packing)};
    if (isWorking)
        return {Tone::Working, tr("Solving…"), isTiled ? headline : "…",
                isTiled ? tr("The best so far, which Stop keeps.") : QString()};
    if (!result)
        return {Tone::Neutral, tr("Not solved yet"), tr("Ready"),
                board.own ? tr("Paint holes, then press Solve for a tiling.")
                          : tr("Paint holes, then press Solve for the most even tiling.")};
    QStringList detail{sentence(result->reason.text)};
    if (const auto limit = result->limit())
        detail << remedyFor(*limit);
    if (result->packing)
        detail << wordsFor(*result->packing);
    if (isTiled && isBalanced(board) && counts.fewest() != counts.fewest(puzzle.kinds))
        detail << tr("The fewest of all 7 kinds, which M counts, is %1.").arg(counts.fewest());
    switch (result->status) {
    case Status::Optimal:
        return {Tone::Proved, !isBalanced(board) ? tr("Solved") : tr("Proved the most even"), headline,
                detail.join(' ')};
    case Status::Feasible: return {Tone::Warning, tr("Best so far, not proved"), headline, detail.join(' ')};
    case Status::Impossible:
        return {Tone::Impossible, tr("Proved impossible"), tr("No tiling"), detail.join(' ')};
    case Status::Unknown: break;
    }
    return {Tone::Warning, nameOf(result->limit().value_or(Limit::Stop)), tr("No answer yet"),
            detail.join(' ')};
}

} // namespace triptych::ui
