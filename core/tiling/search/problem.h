#pragma once

#include "core/common/meter.h"
#include "core/tiling/puzzle.h"

#include <algorithm>
#include <atomic>
#include <functional>
#include <limits>

namespace triptych::tiling {

/// What is left of a kind.
struct Stock {
    /// Each with its first cell on (0, 0).
    std::vector<Cells> poses;
    int size = 0;
    /// How many more cells of one chessboard colour it covers than of the other.
    int surplus = 0;
    int least = 0;
    int most = 0;
    int pinned = 0;
};

/// Gets each solution in turn, and says whether to go on.
using Visitor = std::function<bool(const Pieces&)>;

inline constexpr Work endlessWork = std::numeric_limits<Work>::max() / 2;

/// A budget that also ends after about so much work on one thread, and so at the same point on every run.
Budget withinWork(const Budget& budget, Work work);

/// A puzzle as exact cover with multiplicities: the cells that the pins leave, each to be covered once, and
/// the copies that they leave, none more than the area allows. A fit is a tiling with one more kind, a single
/// cell that stands for a gap.
struct Problem {
    /// The pins must fit.
    explicit Problem(const Puzzle& puzzle);

    /// With these pieces laid as well.
    Problem after(const Pieces& pieces) const;
    /// On a part of its board.
    Problem on(Board part) const;
    /// With no least counts, and without the kind for gaps.
    Problem relaxed() const;
    /// With one more kind, which stands for up to so many gaps.
    Problem withGaps(int most) const;

    int kindCount() const { return static_cast<int>(kinds.size()); }
    bool hasGaps() const { return kindCount() > set.size(); }
    long long leastArea() const;
    long long mostArea() const;
    /// Whether the area leaves a tiling no choice but to use every copy.
    bool usesAll() const { return mostArea() == area; }
    /// Whether only the area limits a kind.
    bool isPlentiful(const Stock& stock) const { return stock.most == area / stock.size; }

    /// Whether it is one of the set's kinds, and lies in one of its poses.
    bool allows(const Piece& piece) const;
    bool fits(const Cells& pose, Cell first) const {
        return std::ranges::all_of(pose, [&](Cell cell) { return board.isFree(first + cell); });
    }
    /// Calls `visit(pose, first)` for each place of a kind.
    template <typename Visit>
    void forEachPlace(int kind, Meter& meter, Visit visit) const {
        for (const Cells& pose : kinds[kind].poses) {
            for (int y = 0; y < board.size().height; ++y) {
                meter.spend(Work{board.size().width} * kinds[kind].size);
                for (int x = 0; x < board.size().width; ++x)
                    if (fits(pose, {x, y}))
                        visit(pose, Cell{x, y});
            }
        }
    }
    Pieces placesOf(int kind, Meter& meter) const;
    /// The free cells, across the shorter side first, which keeps the frontier of a sweep short.
    Cells cellsInSweepOrder() const;

    Board board;
    int area = 0;
    std::vector<Stock> kinds;
    /// The puzzle's, with all its copies.
    PieceSet set;
    bool isBalanced = false;

private:
    void take(const Pieces& pieces);
};

inline Piece pieceAt(int kind, const Cells& pose, Cell first) {
    Piece piece{kind, pose};
    for (Cell& cell : piece.cells)
        cell = cell + first;
    return piece;
}

} // namespace triptych::tiling
