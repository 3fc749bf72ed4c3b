#include "ui/tiling/draw/other_tiling.h"

#include "ui/widgets/result_banner.h"

#include <utility>

namespace triptych::ui {

OtherTiling::OtherTiling()
    : Derived({.work =
                   [](const SeenTilings& seen, const Task& task) {
                       return another(seen.first.puzzle, seen.second, seen.first.seed, task.budget);
                   },
               .isFinal = [](const tiling::Result&) { return false; },
               .keepTheBetter = [](const SeenTilings&, tiling::Result&, const tiling::Result&) {}}) {
    setAutomatic(false);
}

void OtherTiling::follow(const tiling::SavedBoard& board) {
    if (std::exchange(seen_.first, board).puzzle != board.puzzle)
        seen_.second.clear();
    of(seen_);
}

void OtherTiling::findBesides(const tiling::Pieces& shown) {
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
    if (!seen_.first.puzzle.isBalanced())
        return seen == 1 ? tr("There is no other tiling.")
                         : tr("There is no other: you have seen all %1.").arg(seen);
    return seen == 1 ? tr("There is no other tiling that is as even.")
                     : tr("There is no other: you have seen all %1 that are as even.").arg(seen);
}

} // namespace triptych::ui
