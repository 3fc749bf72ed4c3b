#include "core/tiling/search/tetromino/evenness/evenness.h"

#include <algorithm>
#include <ranges>

namespace triptych::tiling {

Evenness::Evenness(const Problem& problem)
    : kinds_(kindsInPlay(problem)), pinned_(pinnedMix(problem)), unpinnedPieces_(problem.area / 4) {}

Range Evenness::rangeFor(int fewest, int most) const {
    Range range = Range::between(fewest, most) - pinned_;
    for (const Tetromino kind : allTetrominoes)
        if (!kinds_[kind])
            range.least[kind] = range.most[kind] = 0;
    return range;
}

int Evenness::shareOf(int unpinnedPieces) const {
    return kinds_.total() == 0 ? 0 : (unpinnedPieces + pinned_.total()) / kinds_.total();
}

int Evenness::bestPossibleFewest(const Range& supply) const {
    int fewest = evenShare();
    while (fewest > 0 && !narrowed(rangeFor(fewest), supply, unpinnedPieces_))
        --fewest;
    return fewest;
}

/// Fills the kinds like vessels to one level, as far as the range lets it. No piece could then move to a kind
/// that has two fewer, so no counts of the range have smaller squares.
Mix Evenness::levelled(const Range& range) const {
    const auto filledTo = [&](int level) {
        Mix counts;
        for (const Tetromino kind : allTetrominoes)
            counts[kind] = std::clamp(level - pinned_[kind], range.least[kind], range.most[kind]);
        return counts;
    };
    const int level = *std::ranges::partition_point(std::views::iota(0, unlimited), [&](int tried) {
        return filledTo(tried + 1).total() < unpinnedPieces_;
    });
    Mix counts = filledTo(level);
    const Mix higher = filledTo(level + 1);
    for (const Tetromino kind : allTetrominoes)
        if (counts.total() < unpinnedPieces_)
            counts[kind] = higher[kind];
    return counts;
}

// The least sum of squares is convex in any one kind's count. So if the best number of Ts has the wrong
// parity, one of its neighbours is the best with the right one.
std::optional<Mix> Evenness::mostEvenIn(const Range& range, const Range& supply) const {
    const auto allowed = narrowed(range, supply, unpinnedPieces_);
    if (!allowed)
        return std::nullopt;
    const Mix level = levelled(*allowed);
    if ((level[Tetromino::T] - supply.least[Tetromino::T]) % 2 == 0)
        return level;
    const auto withTs = [&](int ts) {
        Range fixed = *allowed;
        fixed.least[Tetromino::T] = fixed.most[Tetromino::T] = ts;
        return levelled(fixed);
    };
    return std::ranges::min({withTs(level[Tetromino::T] - 1), withTs(level[Tetromino::T] + 1)}, {},
                            [&](const Mix& counts) { return meritOf(counts).squares; });
}

std::optional<Range> Evenness::withSquaresUpTo(std::int64_t squares, const Range& range,
                                               const Range& supply) const {
    const auto suffices = [&](const Range& part) {
        const auto counts = mostEvenIn(part, supply);
        return counts && meritOf(*counts).squares <= squares;
    };
    if (!suffices(range))
        return std::nullopt;
    Range tight = *narrowed(range, supply, unpinnedPieces_);
    for (const Tetromino kind : allTetrominoes) {
        const auto values = std::views::iota(tight.least[kind], tight.most[kind] + 1);
        const auto sufficesBetween = [&](int least, int most) {
            Range part = tight;
            part.least[kind] = least;
            part.most[kind] = most;
            return suffices(part);
        };
        const auto isTooFew = [&](int count) { return !sufficesBetween(0, count); };
        const auto isNotTooMany = [&](int count) { return sufficesBetween(count, unlimited); };
        const auto first = std::ranges::partition_point(values, isTooFew);
        const auto end = std::ranges::partition_point(values, isNotTooMany);
        tight.least[kind] = *first;
        tight.most[kind] = *std::ranges::prev(end);
    }
    return tight;
}

} // namespace triptych::tiling
