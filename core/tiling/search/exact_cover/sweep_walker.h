#pragma once

#include "core/tiling/search/exact_cover/bitboard_sweep.h"

namespace triptych::tiling {

/// Depth-first search of a sweep with a transposition table, on one thread: it remembers how many tilings lay
/// under the nodes that it has finished. It forgets where two nodes collide, which costs time and never the
/// answer.
class SweepWalker {
public:
    using Node = BitboardSweep::Node;

    /// Thrown for a count beyond 64 bits.
    struct Overflow {};

    SweepWalker(Meter& meter, std::size_t memoryBytes);

    /// `name` tells the sweeps of one walker apart.
    std::uint64_t count(const BitboardSweep& sweep, int name, const Node& node);
    /// Found if `visit` ended it, and Refuted if it has seen all tilings. A later call gains from the dead
    /// ends of an earlier one.
    Decision list(const BitboardSweep& sweep, Work work, const Visitor& visit);

private:
    struct Memo {
        std::uint64_t window = 0;
        std::uint64_t stock = 0;
        /// The sweep and the cell; 0 for an empty memo.
        std::uint64_t place = 0;
        std::uint64_t tilings = 0;

        bool isAbout(const Memo& other) const {
            return window == other.window && stock == other.stock && place == other.place;
        }
    };

    void begin(const BitboardSweep& sweep, int name);
    Memo memoOf(const Node& node) const { return {node.window, node.stock, name_ + node.cell}; }
    Memo& slotOf(const Memo& memo);
    void remember(const Memo& memo);
    std::uint64_t countUnder(const Node& node, Node* scratch);
    Decision listUnder(const Node& node, Node* scratch);

    Meter& meter_;
    std::size_t mostMemos_;
    std::vector<Memo> memos_;
    std::size_t remembered_ = 0;
    std::vector<Node> stack_;
    const BitboardSweep* sweep_ = nullptr;
    std::uint64_t name_ = 0;

    Work deadline_ = 0;
    const Visitor* visit_ = nullptr;
    std::vector<const Node*> path_;
    std::uint64_t listed_ = 0;
};

} // namespace triptych::tiling
