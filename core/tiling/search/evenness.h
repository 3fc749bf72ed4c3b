#pragma once

#include "core/tiling/search/balancing.h"

namespace triptych::tiling {

/// Turns evenness into ranges for the unpinned pieces, and proofs about those into sentences.
class Evenness {
public:
    static constexpr int unlimited = maxBoardSide * maxBoardSide;

    explicit Evenness(const Puzzle& puzzle);

    int fewestOf(const Counts& unpinned) const { return (unpinned + pinned_).fewest(kinds_); }
    int mostOf(const Counts& unpinned) const { return (unpinned + pinned_).most(kinds_); }
    /// Where the unpinned counts lie when every kind in play has from `fewest` to `most` pieces.
    Range rangeFor(int fewest, int most = unlimited) const;
    /// The fewest if all pieces were shared out evenly.
    int evenShare() const;
    /// The largest fewest that the regions' supply allows.
    int bestPossibleFewest(const Range& supply) const;

    /// Why no tiling beats these unpinned counts, given the proofs against a larger fewest and a smaller
    /// most.
    Reason whyBest(const Counts& counts, const Survey& survey, std::array<Balancer::Proof, 2> proofs) const;

private:
    bool rulesOutBetter(const Counts& counts, const Range& supply) const;
    bool isAsEvenAsNumbersAllow(const Counts& counts) const;
    std::optional<Reason> blameColours(const Counts& counts, const Survey& survey) const;
    std::optional<Reason> blameOneKind(const Counts& counts, const Survey& survey) const;

    KindSet kinds_;
    Counts pinned_;
    int unpinnedPieces_;
};

} // namespace triptych::tiling
