#pragma once

#include "core/common/random.h"
#include "core/tiling/sets/search/problem.h"

#include <limits>

namespace triptych::tiling::sets {

/// Backtracking over some cells, always on the one that the fewest placements cover.
///
/// Every layout either has one of those placements or leaves that cell bare, so a run that ends within its
/// work has seen them all, each once. The placements that are still possible are kept at the front of one
/// list, so a step costs less the deeper it is, and taking it back costs nothing.
class CoverSearch {
public:
    /// Its recursion is as deep as there are pieces.
    static constexpr int maxCells = 4096;

    /// `stock` has the copies that may be used, and `cells` those of the board that are to be covered.
    CoverSearch(const std::vector<Stock>& stock, Shape cells, Meter& meter);

    struct Terms {
        /// How many cells may stay bare.
        int gaps = 0;
        /// Bare cells elsewhere, where copies that are still owed could go.
        int roomElsewhere = 0;
        Work work = std::numeric_limits<Work>::max() / 2;
    };

    /// Found if `visit` ended it, and Refuted if it has seen all layouts. Without `random` it tries the
    /// placements as they come. With it, it tries the awkward kinds first, and learns from run to run that
    /// those are the ones which were left over when it got furthest.
    Decision run(const Terms& terms, Random* random, const Visitor& visit);

    /// Roughly the work of getting to the bottom once.
    Work descent() const;

private:
    struct Placement {
        int kind = 0;
        /// Its part of `members_`.
        int begin = 0;
        int end = 0;
    };

    enum class Step { GoOn, Stop, GiveUp };

    Step search(int live, int gaps);
    Step branch(int cell, int live, int gaps);
    int keepPossible(int live);
    bool canStillFinish(int gaps) const;
    void lay(const Placement& placement, int sign);
    void cover(int cell, int sign);
    Tiles laidTiles() const;

    const std::vector<Stock>& stock_;
    Shape cells_;
    Meter& meter_;
    MemoryClaim memory_;
    std::vector<std::uint16_t> members_;
    std::vector<Placement> placements_;
    std::vector<int> awkwardness_;

    std::vector<std::uint8_t> isCovered_;
    std::vector<int> used_;
    std::vector<Placement> laid_;
    /// For each cell and each kind, as keepPossible() last counted them.
    std::vector<int> waysOver_;
    std::vector<int> waysOf_;
    std::vector<std::pair<int, Placement>> choices_;
    int open_ = 0;
    int surplus_ = 0;

    Terms terms_;
    Work deadline_ = 0;
    Random* random_ = nullptr;
    const Visitor* visit_ = nullptr;
    int fewestOpen_ = 0;
    std::vector<int> usedAtFurthest_;
};

} // namespace triptych::tiling::sets
