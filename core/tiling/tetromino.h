#pragma once

#include "core/common/grid.h"

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>

namespace triptych::tiling {

enum class Kind { I, O, L, J, T, Z, S };

inline constexpr int kindCount = 7;
/// In the order in which counts are listed.
inline constexpr std::array<Kind, kindCount> allKinds{Kind::I, Kind::O, Kind::L, Kind::J,
                                                      Kind::T, Kind::Z, Kind::S};

constexpr char letterOf(Kind kind) {
    return "IOLJTZS"[static_cast<int>(kind)];
}

/// Takes either case.
std::optional<Kind> kindOf(char letter);

class KindSet {
public:
    constexpr KindSet() = default;
    constexpr KindSet(std::initializer_list<Kind> kinds) {
        for (const Kind kind : kinds)
            set(kind);
    }
    static constexpr KindSet all() { return {Kind::I, Kind::O, Kind::L, Kind::J, Kind::T, Kind::Z, Kind::S}; }

    constexpr bool contains(Kind kind) const { return members_[static_cast<std::size_t>(kind)]; }
    constexpr void set(Kind kind, bool member = true) { members_[static_cast<std::size_t>(kind)] = member; }

    friend bool operator==(const KindSet&, const KindSet&) = default;

private:
    std::array<bool, kindCount> members_{};
};

/// A number for each kind.
struct Counts {
    std::array<int, kindCount> values{};

    constexpr int& operator[](Kind kind) { return values[static_cast<std::size_t>(kind)]; }
    constexpr int operator[](Kind kind) const { return values[static_cast<std::size_t>(kind)]; }

    constexpr int total() const {
        int sum = 0;
        for (const int value : values)
            sum += value;
        return sum;
    }
    /// The smallest and the largest count among some kinds; 0 among none.
    int fewest(KindSet among = KindSet::all()) const;
    int most(KindSet among = KindSet::all()) const;

    friend constexpr Counts operator+(Counts a, const Counts& b) {
        for (const Kind kind : allKinds)
            a[kind] += b[kind];
        return a;
    }
    friend constexpr Counts operator-(Counts a, const Counts& b) {
        for (const Kind kind : allKinds)
            a[kind] -= b[kind];
        return a;
    }
    friend bool operator==(const Counts&, const Counts&) = default;
};

/// A tetromino in its place. Every piece that this library makes has its cells in reading order.
struct Piece {
    Kind kind = Kind::I;
    std::array<Cell, 4> cells{};

    bool covers(Cell cell) const;
    Piece movedBy(Cell offset) const;
    /// A quarter turn clockwise round `pivot`.
    Piece turnedAbout(Cell pivot) const;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The different turns of a kind, clockwise, each touching x = 0 and y = 0.
std::span<const Piece> turnsOf(Kind kind);

Counts countsOf(std::span<const Piece> pieces);

} // namespace triptych::tiling
