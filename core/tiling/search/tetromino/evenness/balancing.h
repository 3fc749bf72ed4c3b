#pragma once

#include "core/tiling/search/tetromino/provers/colourings.h"
#include "core/tiling/search/tetromino/provers/range_search.h"
#include "core/tiling/search/tetromino/tilers/first_tiling.h"
#include "core/tiling/search/tetromino/tilers/mix_lns.h"

namespace triptych::tiling {

/// Brings a full layout's counts into a wanted range, or proves that no tiling has such counts. LNS
/// and the provers take turns, with more effort each time round.
class Balancer {
public:
    Balancer(Presolve& presolve, Layout& layout, Random& random, Meter& meter);

    /// Returns nothing once the layout lies in the range. Otherwise the layout is left as some other tiling.
    /// The proof may lean on all that is known of the board by now.
    std::optional<Proof> reach(const Range& wanted);
    /// For a range that has little to do with the last: forgets how hard that was. The tables are then
    /// searched from the largest region and from the smallest by turns, since either can be far quicker.
    void beginAnew();
    /// Local search alone, for a short while.
    void approach(const Range& wanted);

private:
    std::optional<Range> goalFor(const Range& wanted) const;
    bool startAfresh(const Range& goal);
    void splitRegions();
    void tabulateRegions();
    void listCells();
    bool colouringsRefute(const Range& goal);
    Decision searchTables(const Range& goal);

    Field& field_;
    std::vector<Region>& regions_;
    Layout& layout_;
    Random& random_;
    Meter& meter_;
    MixLns lns_;
    std::optional<Colourings> colourings_;
    /// The cells of the regions that have more than one piece, and of those not yet tabulated.
    std::vector<int> looseCells_;
    std::vector<int> untabulatedCells_;
    Work effort_;
    /// The order of the regions in the next search of the tables.
    RangeSearch::Order order_ = RangeSearch::Order::AsGiven;
    bool alternatesOrder_ = false;
    /// Work saved up for probing, and the patches that it will look at.
    Work probingCredit_ = 0;
    std::size_t patchSize_ = tuning::firstProbedPatch;
    int stripedCells_ = 0;
};

} // namespace triptych::tiling
