#pragma once

#include "core/tiling/search/tetromino/model/sweep.h"
#include "core/tiling/search/tetromino/provers/lp_relaxation.h"
#include "core/tiling/search/word_table.h"

namespace triptych::tiling {

/// One iteration of IDA* (Korf 1985) with a transposition table: a complete search along a loose sweep for a
/// layout within a cost. For each frontier that failed it remembers what the rest costs at least, so it loses
/// little by being asked again, with more effort or a higher cost.
class GapSearch {
public:
    /// Only the sweep's cells are paid for. With a `stock`, no more of a kind are laid than that has.
    GapSearch(const Field& field, const CostModel& costs, Sweep sweep, const std::optional<Mix>& stock,
              Meter& meter);

    /// Tries the pieces of `guide` first. The weights of `lp`, which must be that of the sweep's cells, cut
    /// branches short.
    Decision find(int cost, Work effort, const Layout& guide, const LpRelaxation* lp = nullptr);
    /// After Found.
    std::vector<Placement> placements() const;

private:
    struct Option {
        Sweep::Move move;
        int cost = 0;
        std::int64_t weight = 0;
    };
    struct Node {
        Frontier frontier;
        /// What the rest may cost, and what it weighs.
        int cost = 0;
        std::int64_t weight = 0;
        /// The pieces laid of each kind, if there is a stock.
        std::array<Word, 2> used{};
        std::size_t optionsTried = 0;
    };

    void listOptions(int step, const std::vector<int>& cells);
    std::int64_t prepare(const Layout& guide, const LpRelaxation* lp);
    std::optional<Node> after(const Node& node, const Option& option) const;
    static std::array<Word, 3> keyOf(const Node& node) {
        return {node.frontier.ahead, node.used[0], node.used[1]};
    }

    const Field& field_;
    const CostModel& costs_;
    Sweep sweep_;
    std::optional<Mix> stock_;
    Meter& meter_;
    MemoryClaim claim_;
    /// By step.
    std::vector<std::vector<Option>> options_;
    std::vector<WordTable> leastCosts_;
    std::vector<Node> path_;
};

} // namespace triptych::tiling
