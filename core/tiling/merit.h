#pragma once

#include "core/tiling/puzzle.h"

#include <algorithm>
#include <span>
#include <tuple>

namespace triptych::tiling {

/// How even some counts are. Of two merits the greater is the better: the larger fewest, then the smaller
/// most, then the smaller sum of squares.
struct Merit {
    int fewest = 0;
    int most = 0;
    std::int64_t squares = 0;

    /// Among the kinds for whose index `isInPlay` holds.
    static Merit of(std::span<const int> counts, const auto& isInPlay) {
        Merit merit{anyNumber};
        for (int kind = 0; kind < std::ssize(counts); ++kind)
            if (isInPlay(kind))
                merit = {std::min(merit.fewest, counts[kind]), std::max(merit.most, counts[kind]),
                         merit.squares + std::int64_t{counts[kind]} * counts[kind]};
        merit.fewest = std::min(merit.fewest, merit.most);
        return merit;
    }

    friend bool operator==(const Merit&, const Merit&) = default;
    friend std::strong_ordering operator<=>(const Merit& a, const Merit& b) {
        return std::tuple(a.fewest, b.most, b.squares) <=> std::tuple(b.fewest, a.most, a.squares);
    }
};

/// Among the kinds in play.
inline Merit evennessOf(const Counts& counts, const PieceSet& set) {
    return Merit::of(counts.values, [&](int kind) { return set[kind].isInPlay(); });
}

/// What a solution is worth. All are alike unless the puzzle is balanced.
inline Merit meritOf(const Pieces& pieces, const Puzzle& puzzle) {
    return puzzle.isBalanced() ? evennessOf(puzzle.set.countsOf(pieces), puzzle.set) : Merit{};
}

} // namespace triptych::tiling
