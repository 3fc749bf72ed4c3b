#pragma once

#include "core/tree/plot.h"

namespace triptych::tree {

/// Which places are taken, the ground among them. A word holds 64 rows of one column and begins 32 rows above
/// the last, so three words side by side always hold a place's neighbours, and a crown's rim stays in the
/// nearest cache.
class Occupancy {
public:
    explicit Occupancy(int reach)
        : reach_(reach), width_(2 * reach + 1), words_(width_ * (reach / step + 3)) {
        for (int x = -reach; x <= reach; ++x) {
            flip({x, -1});
            flip({x, 0});
        }
    }

    /// From empty to taken, or back.
    void flip(Cell place) {
        const unsigned row = place.y + 1;
        std::uint64_t* const word = &words_[indexOf(place.x, row)];
        word[0] ^= std::uint64_t{1} << row % step;
        word[-width_] ^= std::uint64_t{1} << (row % step + step);
    }

    /// A bit for each of `neighbours` that is empty.
    unsigned roomAround(Cell place) const {
        const unsigned rowBelow = place.y;
        const std::uint64_t* const word = &words_[indexOf(place.x, rowBelow)];
        const auto three = [&](int side) { return word[side] >> rowBelow % step & 7; };
        return roomByBlock[three(-1) | three(0) << 3 | three(1) << 6];
    }

    std::size_t bytes() const { return words_.size() * sizeof(words_[0]); }

private:
    static constexpr int step = 32;
    /// For each 3 × 3 block, column by column from the lower left.
    static constexpr auto roomByBlock = [] {
        std::array<std::uint8_t, 512> rooms{};
        for (unsigned block = 0; block < rooms.size(); ++block)
            for (unsigned side = 0; side < neighbours.size(); ++side)
                if ((block >> (3 * neighbours[side].x + neighbours[side].y + 4) & 1) == 0)
                    rooms[block] |= static_cast<std::uint8_t>(1U << side);
        return rooms;
    }();

    /// Rows count from the one under the ground.
    std::ptrdiff_t indexOf(int x, unsigned row) const { return (row / step + 1) * width_ + x + reach_; }

    int reach_;
    std::ptrdiff_t width_;
    std::vector<std::uint64_t> words_;
};

} // namespace triptych::tree
