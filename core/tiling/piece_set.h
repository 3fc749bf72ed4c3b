#pragma once

#include "core/tiling/board.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace triptych::tiling {

inline constexpr int maxKinds = 512;
inline constexpr int maxPieceCells = 64;
inline constexpr int maxNameBytes = 64;
/// As many copies as any board can hold.
inline constexpr int anyNumber = maxBoardSide * maxBoardSide;

struct PieceKind {
    /// One word.
    std::string name;
    /// Connected and normalised.
    Cells shape;
    int least = 1;
    int most = 1;
    Motion motion = Motion::Free;
    /// 0xRRGGBB, if one was chosen.
    std::optional<std::uint32_t> colour;

    bool isInPlay() const { return most > 0; }
    std::vector<Cells> poses() const { return posesOf(shape, motion); }

    friend bool operator==(const PieceKind&, const PieceKind&) = default;
};

/// A number for each kind of a set.
struct Counts {
    std::vector<int> values;

    int operator[](int kind) const { return values[kind]; }
    /// Among all kinds, in play or not.
    int fewest() const;
    int most() const;

    friend bool operator==(const Counts&, const Counts&) = default;
};

/// The kinds of piece that a puzzle may use. A set never changes, and its copies share their kinds.
class PieceSet {
public:
    /// The seven tetrominoes `I O L J T Z S`, which turn but do not flip, in any number.
    PieceSet();
    explicit PieceSet(std::vector<PieceKind> kinds);

    const std::vector<PieceKind>& kinds() const { return *kinds_; }
    const PieceKind& operator[](int kind) const { return kinds()[kind]; }
    int size() const { return static_cast<int>(kinds().size()); }
    std::optional<int> find(std::string_view name) const;

    /// Whether it is the default set, perhaps with other numbers of copies.
    bool isTheSeven() const { return isTheSeven_; }
    /// Whether each kind in play comes in any number.
    bool isUnlimited() const;
    /// Whether each kind has one number of copies.
    bool isExact() const;
    bool hasMotion(Motion motion) const;
    long long leastArea() const;
    /// Nothing if some kind comes in any number.
    std::optional<long long> mostArea() const;

    Counts countsOf(const Pieces& pieces) const;

    PieceSet withCopies(int kind, int least, int most) const;
    PieceSet withExactly(const Counts& counts) const;
    /// With any number of the kinds whose count is above 0, and none of the others.
    PieceSet withAnyNumberOf(const Counts& counts) const;
    /// With every least count 0.
    PieceSet allOptional() const;
    /// With `to` for the motion of each kind that has `from`.
    PieceSet withMotion(Motion from, Motion to) const;

    friend bool operator==(const PieceSet& a, const PieceSet& b) {
        return a.isTheSeven_ == b.isTheSeven_ && (a.kinds_ == b.kinds_ || a.kinds() == b.kinds());
    }

private:
    PieceSet withEachKind(const std::function<void(int index, PieceKind&)>& changeCopies) const;

    std::shared_ptr<const std::vector<PieceKind>> kinds_;
    bool isTheSeven_ = false;
};

} // namespace triptych::tiling
