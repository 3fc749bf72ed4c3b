#pragma once

#include "core/tiling/merit.h"
#include "core/tiling/search/tetromino/model/range.h"

namespace triptych::tiling {

/// Turns evenness into ranges. Mix and ranges are those of the unpinned pieces, while merits include the
/// pins. A `supply` is a range that holds for all tilings, and whose least has their parity of Ts.
class Evenness {
public:
    static constexpr int unlimited = maxBoardSide * maxBoardSide;

    explicit Evenness(const Problem& problem);

    const Mix& pinned() const { return pinned_; }
    int unpinnedPieces() const { return unpinnedPieces_; }
    Merit meritOf(const Mix& counts) const {
        return Merit::of((counts + pinned_).values, [this](int kind) { return kinds_.values[kind]; });
    }

    /// Where the counts lie when every kind in play has from `fewest` to `most` pieces.
    Range rangeFor(int fewest, int most = unlimited) const;
    /// The fewest if all pieces were shared out evenly.
    int evenShare() const { return shareOf(unpinnedPieces_); }
    int shareOf(int unpinnedPieces) const;
    /// The largest fewest that the supply allows.
    int bestPossibleFewest(const Range& supply) const;

    /// The counts with the least sum of squares that both ranges allow.
    std::optional<Mix> mostEvenIn(const Range& range, const Range& supply) const;
    /// The tightest range round those counts of both ranges whose squares add up to `squares` at most.
    std::optional<Range> withSquaresUpTo(std::int64_t squares, const Range& range, const Range& supply) const;

private:
    Mix levelled(const Range& range) const;

    TetrominoSet kinds_;
    Mix pinned_;
    int unpinnedPieces_;
};

} // namespace triptych::tiling
