#pragma once

#include "core/tiling/search/first_tiling.h"
#include "core/tiling/search/retiling.h"

namespace triptych::tiling {

/// Brings a full layout's counts into a wanted range, or proves that no tiling has such counts. Local search
/// and the proofs take turns, with more effort each time round.
class Balancer {
public:
    /// What ruled a range out.
    enum class Proof { Counting, Stripes, Fractions, Search };

    Balancer(Survey& survey, Layout& layout, Random& random, Meter& meter);

    /// Returns nothing once the layout lies in the range. Otherwise the layout is left as some other tiling.
    std::optional<Proof> reach(const Range& wanted);

private:
    std::optional<Range> goalFor(const Range& wanted) const;
    bool startAfresh(const Range& goal);
    void splitRegions();
    void mapRegions();
    void listCells();
    Verdict searchAtlases(const Range& goal);

    Field& field_;
    std::vector<Region>& regions_;
    Layout& layout_;
    Random& random_;
    Meter& meter_;
    Retiler retiler_;
    /// The cells of the regions that have more than one piece, and of those not yet mapped.
    std::vector<int> looseCells_;
    std::vector<int> unmappedCells_;
    Work effort_;
    /// Work saved up for probing, and the patches that it will look at.
    Work probingCredit_ = 0;
    std::size_t patchSize_ = 32;
    int stripedCells_ = 0;
};

/// The sum of the regions' ranges, which they must all have.
Range supplyOf(std::span<const Region> regions);

} // namespace triptych::tiling
