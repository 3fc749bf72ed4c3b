#pragma once

#include "core/common/random.h"
#include "core/tiling/search/problem.h"
#include "core/tiling/search/tuning.h"

#include <limits>

namespace triptych::tiling {

/// Exact cover with multiplicities by backtracking: Knuth's Algorithm X (2000), on the cell that the fewest
/// placements cover, or on the kind that has the fewest.
///
/// Every layout has one of the placements over that cell, or leaves it bare. It also has a first among the
/// placements of a kind that is still owed, and those before that one are banned in its branch. So a run that
/// ends within its work has seen all layouts, each once. In place of dancing links, the placements that are
/// still possible are kept at the front of one list, so a step costs less the deeper it is, and taking it
/// back costs nothing.
class ExactCover {
public:
    /// Each step looks at all cells.
    static constexpr int maxCells = 4096;

    /// `stock` has the copies that may be used, and `cells` those of the board that are to be covered.
    ExactCover(const std::vector<Stock>& stock, Cells cells, Meter& meter);

    struct Terms {
        /// How many cells may stay bare.
        int gaps = 0;
        /// Bare cells elsewhere, where copies that are still owed could go.
        int roomElsewhere = 0;
        Work work = endlessWork;
        bool branchesOnPieces = false;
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
        int number = 0;
    };

    enum class Tried { Nothing, Placement, Gap };

    struct Node {
        /// How many placements are possible, and how many more cells may stay bare.
        int live = 0;
        int gaps = 0;
        /// -1 if it branches on a kind.
        int cell = 0;
        /// Its choices are the end of `choices_`.
        std::size_t first = 0;
        std::size_t next = 0;
        bool mayLeaveBare = false;
        Tried tried = Tried::Nothing;
    };

    enum class Step { GoOn, Stop, GiveUp };

    Step search();
    Step enter(int live, int gaps);
    void takeBack(Node& node);
    int kindToBranchOn(int tightest) const;
    template <typename IsChoice>
    void listChoices(int count, const IsChoice& isChoice);
    int keepPossible(int live);
    bool canStillFinish(int gaps) const;
    void lay(const Placement& placement, int sign);
    void cover(int cell, int sign);
    Pieces laidPieces() const;

    const std::vector<Stock>& stock_;
    Cells cells_;
    Meter& meter_;
    MemoryClaim memory_;
    std::vector<std::uint16_t> members_;
    std::vector<Placement> placements_;
    std::vector<int> awkwardness_;

    std::vector<std::uint8_t> isCovered_;
    std::vector<std::uint8_t> isBanned_;
    std::vector<int> used_;
    std::vector<Node> path_;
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

} // namespace triptych::tiling
