#pragma once

#include "core/common/meter.h"
#include "core/tiling/sets/piece_set.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace triptych::tiling::sets {

/// What is left of a kind.
struct Stock {
    std::string name;
    /// Each with its first cell on (0, 0).
    std::vector<Shape> poses;
    int size = 0;
    /// How many more cells of one chessboard colour it covers than of the other.
    int surplus = 0;
    int least = 0;
    int most = 0;
};

/// Gets each tiling in turn, and says whether to go on.
using Visitor = std::function<bool(const Tiles&)>;

/// What is left of a puzzle once its pins lie. No count is higher than the area allows.
struct Problem {
    /// The pins must fit.
    explicit Problem(const SetPuzzle& puzzle);

    /// With these tiles laid as well.
    Problem after(const Tiles& tiles) const;
    /// On a part of its board.
    Problem on(Board part) const;
    /// With no least counts.
    Problem relaxed() const;

    int kindCount() const { return static_cast<int>(kinds.size()); }
    long long leastArea() const;
    long long mostArea() const;
    /// Whether the area leaves a tiling no choice but to use every copy.
    bool usesAll() const { return mostArea() == area; }

    bool fits(const Shape& pose, Cell first) const {
        return std::ranges::all_of(pose, [&](Cell cell) { return board.isFree(first + cell); });
    }
    /// Calls `visit(pose, first)` for each place of a kind.
    template <typename Visit>
    void forEachPlace(int kind, Meter& meter, Visit visit) const {
        for (const Shape& pose : kinds[kind].poses) {
            for (int y = 0; y < board.size().height; ++y) {
                meter.spend(Work{board.size().width} * kinds[kind].size);
                for (int x = 0; x < board.size().width; ++x)
                    if (fits(pose, {x, y}))
                        visit(pose, Cell{x, y});
            }
        }
    }
    Tiles placesOf(int kind, Meter& meter) const;

    /// The free cells, across the shorter side first, which keeps the frontier of a sweep short.
    Shape cellsInSweepOrder() const;
    /// Those that holes cut off from each other, smallest first.
    std::vector<Shape> regions() const;

    Board board;
    int area = 0;
    std::vector<Stock> kinds;

private:
    void take(const Tiles& tiles);
};

/// Dark cells less light ones.
int surplusOf(const Shape& cells);

inline Tile tileAt(int kind, const Shape& pose, Cell first) {
    return Tile{kind, pose}.movedBy(first);
}

} // namespace triptych::tiling::sets
