#pragma once

#include "core/tiling/search/colourings.h"
#include "core/tiling/search/first_tiling.h"
#include "core/tiling/search/range_search.h"
#include "core/tiling/search/retiling.h"

namespace triptych::tiling {

/// Brings a full layout's counts into a wanted range, or proves that no tiling has such counts. Local search
/// and the proofs take turns, with more effort each time round.
class Balancer {
public:
    Balancer(Survey& survey, Layout& layout, Random& random, Meter& meter);

    /// Returns nothing once the layout lies in the range. Otherwise the layout is left as some other tiling.
    /// The proof may lean on all that is known of the board by now. `sequel` is what will be wanted after a
    /// proof.
    std::optional<Proof> reach(const Range& wanted, const std::optional<Range>& sequel = std::nullopt);
    /// For a range that has little to do with the last: forgets how hard that was. The atlases are then
    /// searched from the largest region and from the smallest by turns, since either can be far quicker.
    void beginAnew();
    /// Local search alone, for a short while.
    void approach(const Range& wanted);

private:
    std::optional<Range> goalFor(const Range& wanted) const;
    bool startAfresh(const Range& goal);
    void splitRegions();
    void mapRegions();
    void listCells();
    bool colouringsRefute(const Range& goal);
    Decision searchAtlases(const Range& goal);

    Field& field_;
    std::vector<Region>& regions_;
    Layout& layout_;
    Random& random_;
    Meter& meter_;
    Retiler retiler_;
    std::optional<Colourings> colourings_;
    /// The cells of the regions that have more than one piece, and of those not yet mapped.
    std::vector<int> looseCells_;
    std::vector<int> unmappedCells_;
    Work effort_;
    /// The order of the regions in the next search of the atlases.
    RangeSearch::Order order_ = RangeSearch::Order::AsGiven;
    bool alternatesOrder_ = false;
    /// Work saved up for probing, and the patches that it will look at.
    Work probingCredit_ = 0;
    std::size_t patchSize_ = 32;
    int stripedCells_ = 0;
};

} // namespace triptych::tiling
