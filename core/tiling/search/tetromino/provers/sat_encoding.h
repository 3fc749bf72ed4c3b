#pragma once

#include "core/common/meter.h"
#include "core/common/sat_solver.h"
#include "core/tiling/search/tetromino/model/layout.h"
#include "core/tiling/search/tetromino/model/range.h"

namespace triptych::tiling {

/// "These cells have a tiling" as clauses for a SAT solver: a complete search whatever a region's width.
///
/// A variable says that a placement is used, and exactly one over each cell is. If a range is wanted, adders
/// sum each kind's variables to a binary number, which is compared with its bounds. The placements fix all
/// other variables or leave them a way to be true, so the formula has a solution just if there is a tiling.
class SatEncoding {
public:
    /// `cells` must be whole regions, and outlive the formula.
    SatEncoding(const Field& field, std::span<const int> cells, const std::optional<Range>& wanted,
                Meter& meter)
        : field_(field), cells_(cells), wanted_(wanted), meter_(meter) {}

    /// Goes on for about `effort`, which it first saves up to write the clauses. Found lays the tiling over
    /// the layout. It stays Undecided while no memory can be spared for the clauses.
    Decision solve(Layout& layout, Work effort);

private:
    bool write();
    void requireExactlyOne(std::vector<int> variables);
    std::vector<int> binarySumOf(std::vector<int> variables);
    std::pair<int, int> sumAndCarry(std::span<const int> bits);
    void requireAtMost(std::span<const int> bits, int most);
    void requireBetween(std::vector<int> bits, int least, int most);

    const Field& field_;
    std::span<const int> cells_;
    std::optional<Range> wanted_;
    Meter& meter_;
    Work credit_ = 0;
    std::optional<MemoryClaim> claim_;
    std::optional<SatSolver> solver_;
    /// Variable n stands for the nth of these, from 1.
    std::vector<Placement> placements_;
};

} // namespace triptych::tiling
