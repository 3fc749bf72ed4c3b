#pragma once

#include "core/tiling/tetromino.h"

#include <compare>
#include <cstdint>
#include <tuple>

namespace triptych::tiling {

/// How even some counts are. Of two merits the greater is the better: the larger fewest, then the smaller
/// most, then the smaller sum of squares.
struct Merit {
    int fewest = 0;
    int most = 0;
    std::int64_t squares = 0;

    static Merit of(const Counts& counts, KindSet among) {
        Merit merit{counts.fewest(among), counts.most(among)};
        for (const Kind kind : allKinds)
            merit.squares += among.contains(kind) ? std::int64_t{counts[kind]} * counts[kind] : 0;
        return merit;
    }

    friend bool operator==(const Merit&, const Merit&) = default;
    friend std::strong_ordering operator<=>(const Merit& a, const Merit& b) {
        return std::tuple(a.fewest, b.most, b.squares) <=> std::tuple(b.fewest, a.most, a.squares);
    }
};

} // namespace triptych::tiling
