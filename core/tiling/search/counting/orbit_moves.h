#pragma once

#include "core/tiling/search/counting/symmetry.h"

#include <cstdint>
#include <map>

namespace triptych::tiling {

/// The moves of countFixedBy(), and the layout of its states. There is a step for each orbit of cells. An
/// orbit borrows a bit of the state from the first step at which a move can reach it until its own.
class OrbitMoves {
public:
    /// A field of the state that counts the copies of a kind.
    struct Counter {
        int word = 0;
        int shift = 0;
        std::uint64_t mask = 0;
        int least = 0;
        int top = 0;
        /// It stays at the least count, since the area keeps the kind below the most.
        bool stops = false;

        int in(const std::uint64_t* state) const { return static_cast<int>(state[word] >> shift & mask); }
        bool takeOne(std::uint64_t* state) const {
            const bool hasRoom = in(state) < top;
            state[word] += std::uint64_t{hasRoom} << shift;
            return hasRoom || stops;
        }
    };

    /// An orbit of pieces.
    struct Move {
        std::vector<int> orbits;
        /// One for each of its pieces whose copies matter.
        std::vector<const Counter*> counters;
    };

    /// An orbit is walled in when the bits of `walls` are set, and the rest of `cellAndWalls` is not.
    struct Trap {
        std::vector<int> cellAndWalls;
        std::vector<int> walls;
    };

    OrbitMoves(const Symmetry& symmetry, const Problem& problem, Meter& meter);

    int steps() const { return static_cast<int>(orbits_.size()); }
    int words() const { return words_; }
    std::size_t size() const { return size_; }
    /// Those whose first orbit is the step's.
    const std::vector<Move>& at(int step) const { return orbits_[step].moves; }
    int bitOf(int orbit) const { return orbits_[orbit].bit; }
    std::vector<int> bitsOf(std::vector<int> orbits) const;
    /// The orbits beside a move that it may wall in.
    std::vector<Trap> trapsOf(int step, const Move& move) const;
    bool meetsLeastCounts(const std::uint64_t* state) const;

private:
    struct Orbit {
        Cell cell;
        std::vector<Move> moves;
        int bit = -1;
        int lentSince = 0;
        bool isCoveredAlone = false;
    };

    void addOrbits(const Cells& cells);
    void addTetrominoMoves();
    void addMove(const Piece& piece);
    int lendBits();
    void layOutCounters(int firstBit);
    std::vector<int> orbitsBeside(int orbit) const;

    const Symmetry& symmetry_;
    const Problem& problem_;
    Meter& meter_;
    MemoryClaim memory_;
    Grid<int> orbitOf_;
    std::vector<Orbit> orbits_;
    std::map<Cells, int> kindOfPose_;
    std::vector<Counter> counters_;
    std::size_t size_ = 0;
    int words_ = 1;
};

} // namespace triptych::tiling
