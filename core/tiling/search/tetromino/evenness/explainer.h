#pragma once

#include "core/tiling/search/tetromino/evenness/evenness.h"
#include "core/tiling/search/tetromino/tilers/first_tiling.h"

namespace triptych::tiling {

/// That no tiling has its unpinned counts in a range, and how the search came to know it.
struct Refutation {
    Range range;
    Proof proof = Proof::Search;
};

/// Finds the plainest argument for what a solve has proved. The search proves things with all that it has
/// learned, so an argument that claims to need less is made again here, from the bare board.
class Explainer {
public:
    Explainer(const Problem& problem, const Presolve& presolve, Meter& meter);

    Proof plainestProofOf(const Refutation& refutation);

    /// Why no tiling is more even than these unpinned counts. The refutations must cover all that are, and
    /// begin with those of a larger fewest and of a smaller most.
    Fact whyBest(const Mix& counts, std::span<const Refutation> refutations);
    /// The same for a larger fewest alone.
    Fact whyNoLargerFewest(const Mix& counts, const Refutation& refutation);

private:
    std::optional<Fact> blameSupply(const Mix& counts, std::span<const Refutation> better) const;
    bool holdsOnBareBoard(const Refutation& refutation);

    const Presolve& presolve_;
    Meter& meter_;
    /// For each argument that is made again.
    Work effort_;
    Evenness evenness_;
    int pieces_;
    Field bare_;
    std::vector<Region> sealed_;
    /// What the chessboard alone says of the counts.
    Range byColours_;
};

} // namespace triptych::tiling
