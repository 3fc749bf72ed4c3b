#pragma once

#include "core/tiling/search/tetromino/model/tetromino.h"

#include <cstdint>

namespace triptych::tiling {

/// Bounds on the count of each kind, both included.
struct Range {
    Mix least;
    Mix most;

    static Range between(int least, int most);
    /// From none to `most` of some kinds, and none of the others.
    static Range upTo(int most, TetrominoSet kinds);
    /// The sum of the distances of the counts from their bounds.
    int distanceTo(const Mix& counts) const;

    friend Range operator+(const Range& a, const Range& b) { return {a.least + b.least, a.most + b.most}; }
    friend Range operator-(const Range& a, const Mix& b) { return {a.least - b, a.most - b}; }
};

/// The tightest range round the counts that lie in both ranges and add up to `pieces`, or nothing if there
/// are none. The number of Ts keeps the parity of `possible`'s least, as the chessboard colours demand.
std::optional<Range> narrowed(const Range& wanted, const Range& possible, int pieces);

/// A range within 0 to 65,535 as words of a table.
using PackedRange = std::array<std::uint64_t, 4>;
PackedRange packed(const Range& range);
Range unpacked(const std::uint64_t* words);

} // namespace triptych::tiling
