#include "ui/tiling/draw/other_tiling.h"

#include "ui/widgets/result_banner.h"

namespace triptych::ui {

OtherTiling::OtherTiling()
    : Derived({.work = [](const SeenTilings& seen,
                          const Task& task) { return anotherAnswerTo(seen.first, seen.second, task.budget); },
               .isFinal = [](const tiling::Answer&) { return false; },
               .keepTheBetter = [](const SeenTilings&, tiling::Answer&, const tiling::Answer&) {}}) {
    setAutomatic(false);
}

void OtherTiling::follow(const tiling::SeededPuzzle& board) {
    if (bare(std::exchange(seen_.first, board)) != bare(board))
        seen_.second.clear();
    of(seen_);
}

void OtherTiling::findBesides(const tiling::Tiles& shown) {
    if (std::ranges::find(seen_.second, shown) == seen_.second.end())
        seen_.second.push_back(shown);
    of(seen_);
    start();
}

QString OtherTiling::whyNone() const {
    const auto found = isBusy() ? nullptr : value();
    if (!found || found->status == Status::Optimal)
        return {};
    if (const auto limit = found->limit())
        return tr("%1: no other tiling was found yet. %2").arg(nameOf(*limit), remedyFor(*limit));
    const std::size_t seen = seen_.second.size();
    if (seen_.first.own)
        return seen == 1 ? tr("There is no other tiling.")
                         : tr("There is no other: you have seen all %1.").arg(seen);
    return seen == 1 ? tr("There is no other tiling that is as even.")
                     : tr("There is no other: you have seen all %1 that are as even.").arg(seen);
}

} // namespace triptych::ui
