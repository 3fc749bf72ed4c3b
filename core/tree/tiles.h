#pragma once

#include "core/common/grid.h"

#include <array>
#include <vector>

namespace triptych::tree {

/// A value for each place that a tree can reach: x from -reach to reach, and y from 0 to reach. It takes
/// memory a small square at a time, and only where it is written to, so that a crown's cells lie close
/// together whether they are walked by row or by column.
template <typename T>
class Tiles {
public:
    explicit Tiles(int reach)
        : reach_(reach), across_(2 * reach / side + 1), tiles_(across_ * (reach / side + 1)) {
        made_.reserve(tiles_.size());
    }
    Tiles(const Tiles&) = delete;
    Tiles& operator=(const Tiles&) = delete;
    Tiles(Tiles&&) noexcept = default;
    Tiles& operator=(Tiles&&) noexcept = default;

    T& operator[](Cell place) {
        Tile*& tile = tiles_[tileOf(place)];
        if (!tile) [[unlikely]]
            tile = &made_.emplace_back();
        return (*tile)[withinTile(place)];
    }
    /// Null if nothing was written near it.
    const T* find(Cell place) const {
        const Tile* tile = tiles_[tileOf(place)];
        return tile ? &(*tile)[withinTile(place)] : nullptr;
    }

    /// Calls `visit(place, value)` for every place in one row of squares that has memory, in the order of
    /// memory.
    template <typename Visit>
    void forEachIn(int band, const Visit& visit) const {
        for (std::size_t across = 0; across < across_; ++across)
            if (const Tile* tile = tiles_[band * across_ + across])
                for (unsigned index = 0; index < side * side; ++index)
                    visit(Cell{static_cast<int>(across * side + index / side) - reach_,
                               static_cast<int>(band * side + index % side)},
                          (*tile)[index]);
    }
    int bands() const { return static_cast<int>(tiles_.size() / across_); }

    std::size_t bytes() const { return made_.size() * sizeof(Tile) + tiles_.size() * sizeof(Tile*); }

private:
    static constexpr unsigned side = 16;
    using Tile = std::array<T, side * side>;

    unsigned columnOf(Cell place) const { return place.x + reach_; }
    std::size_t tileOf(Cell place) const { return place.y / side * across_ + columnOf(place) / side; }
    std::size_t withinTile(Cell place) const { return columnOf(place) % side * side + place.y % side; }

    int reach_;
    std::size_t across_;
    std::vector<Tile*> tiles_;
    /// It has room for all from the start, so none ever moves.
    std::vector<Tile> made_;
};

} // namespace triptych::tree
