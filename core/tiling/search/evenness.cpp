#include "core/tiling/search/evenness.h"

#include <algorithm>
#include <ranges>

namespace triptych::tiling {

Evenness::Evenness(const Puzzle& puzzle)
    : kinds_(puzzle.kindsInPlay()), pinned_(countsOf(puzzle.pins)),
      unpinnedPieces_(puzzle.board.freeArea() / 4 - pinned_.total()) {}

Range Evenness::rangeFor(int fewest, int most) const {
    Range range = Range::between(fewest, most) - pinned_;
    for (const Kind kind : allKinds)
        if (!kinds_.contains(kind))
            range.least[kind] = range.most[kind] = 0;
    return range;
}

int Evenness::shareOf(int unpinnedPieces) const {
    const auto kinds = std::ranges::count_if(allKinds, [&](Kind kind) { return kinds_.contains(kind); });
    return kinds == 0 ? 0 : (unpinnedPieces + pinned_.total()) / static_cast<int>(kinds);
}

int Evenness::bestPossibleFewest(const Range& supply) const {
    int fewest = evenShare();
    while (fewest > 0 && !narrowed(rangeFor(fewest), supply, unpinnedPieces_))
        --fewest;
    return fewest;
}

/// Fills the kinds like vessels to one level, as far as the range lets it. No piece could then move to a kind
/// that has two fewer, so no counts of the range have smaller squares.
Counts Evenness::levelled(const Range& range) const {
    const auto filledTo = [&](int level) {
        Counts counts;
        for (const Kind kind : allKinds)
            counts[kind] = std::clamp(level - pinned_[kind], range.least[kind], range.most[kind]);
        return counts;
    };
    const int level = *std::ranges::partition_point(std::views::iota(0, unlimited), [&](int tried) {
        return filledTo(tried + 1).total() < unpinnedPieces_;
    });
    Counts counts = filledTo(level);
    const Counts higher = filledTo(level + 1);
    for (const Kind kind : allKinds)
        if (counts.total() < unpinnedPieces_)
            counts[kind] = higher[kind];
    return counts;
}

// The least sum of squares is convex in any one kind's count. So if the best number of Ts has the wrong
// parity, one of its neighbours is the best with the right one.
std::optional<Counts> Evenness::mostEvenIn(const Range& range, const Range& supply) const {
    const auto allowed = narrowed(range, supply, unpinnedPieces_);
    if (!allowed)
        return std::nullopt;
    const Counts level = levelled(*allowed);
    if ((level[Kind::T] - supply.least[Kind::T]) % 2 == 0)
        return level;
    const auto withTs = [&](int ts) {
        Range fixed = *allowed;
        fixed.least[Kind::T] = fixed.most[Kind::T] = ts;
        return levelled(fixed);
    };
    return std::ranges::min({withTs(level[Kind::T] - 1), withTs(level[Kind::T] + 1)}, {},
                            [&](const Counts& counts) { return meritOf(counts).squares; });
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
    for (const Kind kind : allKinds) {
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
