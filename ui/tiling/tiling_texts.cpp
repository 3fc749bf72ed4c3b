#include "ui/tiling/tiling_texts.h"

#include "core/tiling/merit.h"
#include "core/tiling/wording.h"
#include "ui/widgets/words.h"

namespace triptych::ui {

TabInfo TilingTexts::tabInfo() {
    TabInfo info{"tiling",
                 tr("Tetris Tangram"),
                 "tetromino",
                 "tetris-tangram.md",
                 {{tr("A Face in the Wall"), "tiling/face.txt"},
                  {tr("The Challenge's Example"), "tiling/challenge-example.txt"},
                  {tr("Our Set of Five"), "tiling/set-of-five.txt"},
                  {tr("Exactly These Pieces"), "tiling/exact-pieces.triptych"}}};
    for (const auto& [title, file] : {std::pair{tr("Pentomino Rectangles"), "pentomino-rectangles"},
                                      {tr("Pentominoes Round a Hole"), "pentominoes-8x8"},
                                      {tr("The Mutilated Chessboard"), "mutilated-chessboard"},
                                      {tr("Today's Calendar"), "calendar"},
                                      {tr("The 35 Hexominoes"), "hexominoes"}})
        info.examples.push_back({title, QString("tiling/sets/%1.triptych").arg(file), tr("Other Pieces")});
    return info;
}

QString TilingTexts::task(const tiling::Puzzle& puzzle) {
    return puzzle.isFitting() ? tr("Lay all the pieces on the white cells, without overlap.")
           : puzzle.isBalanced()
               ? tr("Cover every white cell, and use the kinds of piece as evenly as you can.")
               : tr("Cover every white cell with the pieces shown.");
}

QString TilingTexts::motions(const tiling::PieceSet& set) {
    using enum tiling::Motion;
    return !set.hasMotion(OneSided) && !set.hasMotion(Fixed)  ? tr("Pieces may turn and flip.")
           : !set.hasMotion(Free) && !set.hasMotion(Fixed)    ? tr("Pieces may turn but not flip.")
           : !set.hasMotion(Free) && !set.hasMotion(OneSided) ? tr("Pieces may neither turn nor flip.")
           : set.hasMotion(Free)                              ? tr("Unmarked pieces may turn and flip.")
                                                              : tr("Unmarked pieces may turn but not flip.");
}

QString TilingTexts::evenness(const tiling::Counts& counts, const tiling::PieceSet& set) {
    const tiling::Merit merit = evennessOf(counts, set);
    const bool allAreInPlay = std::ranges::all_of(set.kinds(), &tiling::PieceKind::isInPlay);
    return (allAreInPlay ? tr("Fewest %1, most %2") : tr("In play: fewest %1, most %2"))
        .arg(merit.fewest)
        .arg(merit.most);
}

QString TilingTexts::headline(const tiling::Puzzle& puzzle, const tiling::Result& solved) {
    if (puzzle.isBalanced())
        return evenness(solved.counts(), puzzle.set);
    if (puzzle.set.isTheSeven() || puzzle.isFitting())
        return puzzle.set.isExact() ? tr("All pieces fit") : tr("The pieces fit");
    return solved.pieces.size() == 1 ? tr("1 piece fits") : tr("%L1 pieces fit").arg(solved.pieces.size());
}

QString TilingTexts::wordsForPacking(const tiling::Result& result) {
    const std::size_t gaps = result.uncovered.size();
    QStringList words;
    if (result.statusOfPieces() == Status::Optimal)
        words << (gaps == 0   ? tr("Some of the pieces cover it.")
                  : gaps == 1 ? tr("The best packing leaves 1 cell.")
                              : tr("The best packing leaves %L1 cells.").arg(gaps));
    else
        words << tr("This packing leaves %L1 cells, and none leaves fewer than %L2.")
                     .arg(gaps)
                     .arg(result.packing->leastUncovered);
    words << QString::fromStdString(wordsForLeftOut(result));
    if (const auto limit = result.packing->limit)
        words << nameOf(*limit) + '.' << remedyFor(*limit);
    return words.join(' ').simplified();
}

Verdict TilingTexts::verdict(const tiling::Puzzle& puzzle, const tiling::Result* result, bool isWorking) {
    const bool isSolved = result && hasSolution(result->status);
    const QString found = isSolved ? headline(puzzle, *result) : QString();
    const QString none = puzzle.isFitting() ? tr("They do not all fit") : tr("No tiling");
    if (isWorking && result && result->packing)
        return {Tone::Working, tr("Packing…"), none, wordsForPacking(*result)};
    if (isWorking)
        return {Tone::Working, tr("Solving…"), isSolved ? found : "…",
                isSolved ? tr("The best so far, which Stop keeps.") : QString()};
    if (!result)
        return {Tone::Neutral, tr("Not solved yet"), tr("Ready"),
                puzzle.isBalanced() ? tr("Paint holes, then press Solve for the most even tiling.")
                                    : tr("Paint holes, then press Solve to lay the pieces.")};

    QStringList detail{sentence(result->reason.text)};
    if (result->packing)
        detail << wordsForPacking(*result);
    else if (const auto limit = result->limit())
        detail << remedyFor(*limit);
    if (const tiling::Counts counts = result->counts();
        isSolved && puzzle.isBalanced() && counts.fewest() != evennessOf(counts, puzzle.set).fewest)
        detail << tr("The fewest of all 7 kinds, which M counts, is %1.").arg(counts.fewest());
    switch (result->status) {
    case Status::Optimal:
        return {Tone::Proved, puzzle.isBalanced() ? tr("Proved the most even") : tr("Solved"), found,
                detail.join(' ')};
    case Status::Feasible: return {Tone::Warning, tr("Best so far, not proved"), found, detail.join(' ')};
    case Status::Impossible: return {Tone::Impossible, tr("Proved impossible"), none, detail.join(' ')};
    case Status::Unknown: break;
    }
    return {Tone::Warning, nameOf(result->limit().value_or(Limit::Stop)), tr("No answer yet"),
            detail.join(' ')};
}

} // namespace triptych::ui
