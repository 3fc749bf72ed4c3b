#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/field.h"

namespace triptych::tiling {

/// How far a sweep has come: all cells before `step` are covered, that one is not, and `ahead` has a bit for
/// each later cell that is.
struct Frontier {
    int step = 0;
    std::uint64_t ahead = 0;
};

/// An order in which to cover some cells, always the first uncovered one next. Each tiling is then exactly
/// one path of moves from the empty frontier to the last step, and paths that meet at a frontier share their
/// future. A cell borrows one of 64 bits from the first move that can reach it until its own step.
class Sweep {
public:
    struct Move {
        std::uint64_t bits = 0;
        Placement placement;
        Tetromino kind = Tetromino::I;
        int firstTrap = 0;
        int endTrap = 0;
    };

    /// A loose sweep may leave cells uncovered, so it has no traps. Its cells need not be a whole region:
    /// what a piece covers beyond them is ignored.
    enum class Fit { Exact, Loose };

    /// The narrowest of a few orders for cells in reading order, or nothing if none gets by with 64 bits.
    static std::optional<Sweep> across(const Field& field, const std::vector<int>& cells, Meter& meter,
                                       Fit fit = Fit::Exact);

    int steps() const { return static_cast<int>(bits_.size()); }
    int cellAt(int step) const { return order_[step]; }
    /// The move that leaves the cell of a step uncovered.
    Move skipAt(int step) const { return {bits_[step]}; }
    std::size_t bytes() const { return moves_.capacity() * sizeof(Move) + traps_.capacity() * sizeof(Trap); }
    std::span<const Move> movesAt(int step) const {
        return {moves_.data() + firstMoves_[step], moves_.data() + firstMoves_[step + 1]};
    }

    /// Nothing if the move does not fit, or walls in a cell.
    std::optional<Frontier> after(Frontier frontier, const Move& move) const {
        if ((frontier.ahead & move.bits) != 0)
            return std::nullopt;
        frontier.ahead |= move.bits;
        for (int trap = move.firstTrap; trap < move.endTrap; ++trap)
            if ((frontier.ahead & traps_[trap].cellAndWalls) == traps_[trap].walls)
                return std::nullopt;
        while (frontier.step < steps() && (frontier.ahead & bits_[frontier.step]) != 0)
            frontier.ahead ^= bits_[frontier.step++];
        return frontier;
    }

private:
    struct Trap {
        std::uint64_t cellAndWalls;
        std::uint64_t walls;
    };
    class Builder;

    std::vector<int> order_;
    std::vector<std::uint64_t> bits_;
    std::vector<int> firstMoves_{0};
    std::vector<Move> moves_;
    std::vector<Trap> traps_;
};

} // namespace triptych::tiling
