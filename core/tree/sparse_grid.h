#pragma once

#include "core/common/grid.h"

#include <array>
#include <vector>

namespace triptych::tree {

/// A value for each place that a tree can reach: x from -reach to reach, and y from 0 to reach. It takes
/// memory a small square block at a time, and only where it is written to, so that a crown's cells lie close
/// together whether they are walked by row or by column.
template <typename T>
class SparseGrid {
public:
    explicit SparseGrid(int reach)
        : reach_(reach), across_(2 * reach / side + 1), blocks_(across_ * (reach / side + 1)) {
        made_.reserve(blocks_.size());
    }
    SparseGrid(const SparseGrid&) = delete;
    SparseGrid& operator=(const SparseGrid&) = delete;
    SparseGrid(SparseGrid&&) noexcept = default;
    SparseGrid& operator=(SparseGrid&&) noexcept = default;

    T& operator[](Cell place) {
        Block*& block = blocks_[blockOf(place)];
        if (!block) [[unlikely]]
            block = &made_.emplace_back();
        return (*block)[withinBlock(place)];
    }
    /// Null if nothing was written near it.
    const T* find(Cell place) const {
        const Block* block = blocks_[blockOf(place)];
        return block ? &(*block)[withinBlock(place)] : nullptr;
    }

    /// Calls `visit(place, value)` for every place in one row of blocks that has memory, in the order of
    /// memory.
    template <typename Visit>
    void forEachIn(int band, const Visit& visit) const {
        for (std::size_t across = 0; across < across_; ++across)
            if (const Block* block = blocks_[band * across_ + across])
                for (unsigned index = 0; index < side * side; ++index)
                    visit(Cell{static_cast<int>(across * side + index / side) - reach_,
                               static_cast<int>(band * side + index % side)},
                          (*block)[index]);
    }
    int bands() const { return static_cast<int>(blocks_.size() / across_); }

    std::size_t bytes() const { return made_.size() * sizeof(Block) + blocks_.size() * sizeof(Block*); }

private:
    static constexpr unsigned side = 16;
    using Block = std::array<T, side * side>;

    unsigned columnOf(Cell place) const { return place.x + reach_; }
    std::size_t blockOf(Cell place) const { return place.y / side * across_ + columnOf(place) / side; }
    std::size_t withinBlock(Cell place) const { return columnOf(place) % side * side + place.y % side; }

    int reach_;
    std::size_t across_;
    std::vector<Block*> blocks_;
    /// It has room for all from the start, so none ever moves.
    std::vector<Block> made_;
};

} // namespace triptych::tree
