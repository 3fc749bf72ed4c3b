#pragma once

#include "core/tiling/search/problem.h"
#include "core/tiling/search/tuning.h"

#include <array>
#include <span>

namespace triptych::tiling {

// The seven as small values of a fixed size, for the inner loops of their kernels.

/// In the order of the default set.
enum class Tetromino { I, O, L, J, T, Z, S };

inline constexpr int tetrominoCount = 7;
inline constexpr std::array<Tetromino, tetrominoCount> allTetrominoes{
    Tetromino::I, Tetromino::O, Tetromino::L, Tetromino::J, Tetromino::T, Tetromino::Z, Tetromino::S};

template <typename Value>
struct ByTetromino {
    std::array<Value, tetrominoCount> values{};

    constexpr Value& operator[](Tetromino kind) { return values[static_cast<std::size_t>(kind)]; }
    constexpr Value operator[](Tetromino kind) const { return values[static_cast<std::size_t>(kind)]; }
    constexpr int total() const {
        int sum = 0;
        for (const Value value : values)
            sum += value;
        return sum;
    }

    friend bool operator==(const ByTetromino&, const ByTetromino&) = default;
};

using TetrominoSet = ByTetromino<bool>;
/// A number of pieces of each kind.
using Mix = ByTetromino<int>;

constexpr Mix operator+(Mix a, const Mix& b) {
    for (const Tetromino kind : allTetrominoes)
        a[kind] += b[kind];
    return a;
}

constexpr Mix operator-(Mix a, const Mix& b) {
    for (const Tetromino kind : allTetrominoes)
        a[kind] -= b[kind];
    return a;
}

/// The different turns of a kind, normalised, clockwise from the upright one.
std::span<const Piece> turnsOf(Tetromino kind);

// For the seven and their problems.

Mix mixOf(const Counts& counts);
TetrominoSet kindsInPlay(const Problem& problem);
Mix pinnedMix(const Problem& problem);
/// The pieces to lay beside the pins, if their numbers are given.
std::optional<Mix> exactMix(const Problem& problem);

} // namespace triptych::tiling
