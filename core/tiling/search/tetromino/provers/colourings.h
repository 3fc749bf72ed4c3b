#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/field.h"
#include "core/tiling/search/tetromino/model/range.h"

namespace triptych::tiling {

/// All colouring arguments at once, by the Howell (1986) normal form. The chessboard fixes the parity of the
/// Ts, and with few kinds there are many more such laws: I, O and Z tile 10x20 only in even numbers. A search
/// would have to discover that again at the end of every branch.
///
/// "Every cell is covered once" is a system of equations in how often each placement is used. A tiling solves
/// it modulo 256 too, where elimination finds all solutions, and with them the remainders that the counts can
/// leave. A set of remainders is one word, so their modulus is as large as fits: 64 for two kinds, 8 for
/// three, 4 for four and 2 for more. One kind needs no bits, since the number of pieces is known.
class Colourings {
public:
    Colourings(const Field& field, Meter& meter);

    /// About what the constructor spends, and holds in memory meanwhile.
    static Work costFor(const Field& field);
    static std::size_t bytesFor(const Field& field);

    /// Whether no tiling has its counts in the range.
    bool refute(const Range& range) const;

private:
    int modulus() const { return 1 << digitBits_; }
    std::uint64_t shifted(std::uint64_t set, const Mix& by) const;

    int pieces_;
    /// Those that fit somewhere; the remainders of all but the last are the digits of a bit's number.
    std::vector<Tetromino> kinds_;
    int digitBits_ = 0;
    std::uint64_t possible_ = 1;
};

} // namespace triptych::tiling
