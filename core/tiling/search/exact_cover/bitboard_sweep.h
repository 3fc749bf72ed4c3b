#pragma once

#include "core/tiling/search/problem.h"

#include <array>
#include <bit>

namespace triptych::tiling {

/// Backtracking on the first empty cell with bitboards, for sets of up to 64 poses on boards so narrow that
/// the next 64 cells hold any piece.
///
/// Those cells are one word, with a blocked cell after each row. Each byte of it looks up the poses that it
/// leaves room for, so a few ANDs give exactly the pieces that fit, and none is tried in vain. All cells
/// before the window are covered, so the rest of a tiling depends on the node alone.
class BitboardSweep {
public:
    using Bits = std::uint64_t;

    struct Node {
        /// The covered and blocked cells from the first empty one on.
        Bits window = 0;
        /// A counter for each kind whose copies matter.
        Bits stock = 0;
        /// The poses of the kinds that are left, and those of them that fit; not 0 for a full board.
        Bits available = 0;
        Bits choices = 0;
        int cell = 0;
        int pose = 0;
    };

    /// Nothing if the problem is not of that sort. `allows` may rule out placements.
    static std::optional<BitboardSweep> of(const Problem& problem,
                                           const std::function<bool(const Piece&)>& allows = {});

    const Node& root() const { return root_; }
    bool isFull(const Node& node) const { return node.cell == end_; }
    bool meetsLeastCounts(const Node& node) const;
    /// Whether so much is left that looking a node up is cheaper than searching it.
    bool isWorthRemembering(const Node& node) const { return node.cell < lastRemembered_; }
    Piece pieceBetween(const Node& parent, const Node& child) const;
    /// Room for the children of all nodes from the root to a full board.
    std::size_t mostNodesOnAPath() const { return (mostPieces_ + 1) * (shapes_.size() + 1); }

    /// Writes the up to 64 children that are not dead at sight, and returns their end. It does not branch on
    /// their fate, which no processor can predict.
    Node* expand(const Node& node, Node* out) const {
        const Node parent = node;
        for (Bits choices = parent.choices; choices != 0; choices &= choices - 1) {
            const int index = std::countr_zero(choices);
            const Pose& pose = poses_[index];
            Node child{parent.window | pose.cells,
                       parent.stock - pose.unit,
                       parent.available,
                       0,
                       parent.cell,
                       index};
            child.available &= ~(pose.ofKind & -Bits{(child.stock & pose.counter) == 0});
            advance(child);
            *out = child;
            out += int{child.choices != 0} & int{pocketsIn(child.window) == 0};
        }
        return out;
    }

private:
    struct Pose {
        Bits cells = 0;
        /// One copy in its kind's counter, all bits of that counter, and the poses that end with it.
        Bits unit = 0;
        Bits counter = 0;
        Bits ofKind = 0;
    };

    struct Place {
        /// The window of the bare board, and the poses that fit on it.
        Bits blocked = 0;
        Bits fitting = 0;
    };

    BitboardSweep() = default;

    Cell cellAt(int index) const;
    bool addKinds(const Problem& problem);
    void addPlaces(const Problem& problem, const std::function<bool(const Piece&)>& allows);
    void skipFullWindows(Node& node) const;

    void advance(Node& node) const {
        if (node.window == ~Bits{0}) [[unlikely]] {
            skipFullWindows(node);
            if (isFull(node))
                return;
        }
        const int covered = std::countr_zero(~node.window);
        node.cell += covered;
        const Place& place = places_[node.cell];
        node.window = node.window >> covered | place.blocked;
        node.choices = node.available & place.fitting;
        // Most sets need no more than the bytes that are unrolled.
        for (int byte = 0; byte < unrolledBytes; ++byte)
            node.choices &= roomFor_[byte][node.window >> 8 * byte & 0xFF];
        for (int byte = unrolledBytes; byte < bytes_; ++byte)
            node.choices &= roomFor_[byte][node.window >> 8 * byte & 0xFF];
    }

    /// Sealed pockets of one or two cells. In any larger one, each cell has two free neighbours or lies
    /// beside a cell that has.
    Bits pocketsIn(Bits window) const {
        const Bits free = ~window;
        const Bits left = free << 1;
        const Bits right = free >> 1;
        const Bits up = free << stride_;
        const Bits down = free >> stride_;
        const Bits inner = free & ((left & right) | (up & down) | ((left | right) & (up | down)));
        return free & ~(inner | inner << 1 | inner >> 1 | inner << stride_ | inner >> stride_) & judged_;
    }

    static constexpr int unrolledBytes = 4;

    bool isTransposed_ = false;
    int stride_ = 0;
    int end_ = 0;
    int bytes_ = 0;
    int lastRemembered_ = 0;
    std::size_t mostPieces_ = 0;
    /// The cells far enough from the window's end to be judged; none if a piece could fill a pocket.
    Bits judged_ = 0;
    Node root_;
    std::array<Pose, 64> poses_{};
    /// Each pose with its first cell in the sweep on (0, 0).
    Pieces shapes_;
    std::vector<Place> places_;
    std::array<std::array<Bits, 256>, 8> roomFor_{};
    /// A counter's bits, and the most that they may hold at the end.
    std::vector<std::pair<Bits, Bits>> leftovers_;
};

} // namespace triptych::tiling
