#include "ui/tiling/draw/tallies.h"

namespace triptych::ui {

Tallies::Tallies(const TilingDocument& document)
    : Derived({.work =
                   [](const tiling::Puzzle& puzzle, const Task& task) {
                       return tallySolutions(puzzle, task.budget.within(std::chrono::seconds(1)));
                   },
               .pause = std::chrono::milliseconds(60),
               .isTimed = false,
               .isReady = [](const tiling::Puzzle& puzzle) { return !puzzle.isBalanced(); }}),
      document_(document) {
    connect(&document, &DocumentBase::advanced, this, &Tallies::followDocument);
}

void Tallies::wantCurrent(bool isWanted) {
    wantsCurrent_ = isWanted;
    followDocument();
}

void Tallies::wantAll(bool areWanted) {
    wantsAll_ = areWanted;
    // What is counted stays until the document changes, in case the list comes back.
    if (areWanted || isBusy())
        followDocument();
}

void Tallies::followDocument() {
    if (!wantsCurrent_ && !wantsAll_)
        return release();
    const tiling::Puzzle nothingToCount{tiling::Board({1, 1})};
    follow(document_.count(), document_.currentIndex(), [&](int index) -> const tiling::Puzzle& {
        return wantsAll_ || index == document_.currentIndex() ? document_.board(index).puzzle
                                                              : nothingToCount;
    });
}

QString Tallies::inWords(const tiling::Tally* tally) {
    constexpr int longestInFull = 12;
    if (!tally)
        return "…";
    const QString digits = QString::fromStdString(tally->digits);
    const QString number = digits.size() > longestInFull ? tr("%L1 digits").arg(digits.size())
                                                         : QString("%L1").arg(digits.toLongLong());
    return tally->isExact ? number : digits == "0" ? tr("not known") : tr("at least %1").arg(number);
}

} // namespace triptych::ui
