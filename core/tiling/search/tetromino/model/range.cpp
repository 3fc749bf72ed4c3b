#include "core/tiling/search/tetromino/model/range.h"

#include <algorithm>

namespace triptych::tiling {

Range Range::between(int least, int most) {
    Range range;
    range.least.values.fill(least);
    range.most.values.fill(most);
    return range;
}

Range Range::upTo(int most, TetrominoSet kinds) {
    Range range;
    for (const Tetromino kind : allTetrominoes)
        range.most[kind] = kinds[kind] ? most : 0;
    return range;
}

int Range::distanceTo(const Mix& counts) const {
    int distance = 0;
    for (const Tetromino kind : allTetrominoes)
        distance += std::max({0, least[kind] - counts[kind], counts[kind] - most[kind]});
    return distance;
}

std::optional<Range> narrowed(const Range& wanted, const Range& possible, int pieces) {
    Range range;
    for (const Tetromino kind : allTetrominoes) {
        range.least[kind] = std::max(wanted.least[kind], possible.least[kind]);
        range.most[kind] = std::min(wanted.most[kind], possible.most[kind]);
        if (range.least[kind] > range.most[kind])
            return std::nullopt;
    }
    const auto leaveRoomForOthers = [&](Tetromino kind) {
        range.least[kind] = std::max(range.least[kind], pieces - range.most.total() + range.most[kind]);
        range.most[kind] = std::min(range.most[kind], pieces - range.least.total() + range.least[kind]);
    };
    leaveRoomForOthers(Tetromino::T);
    range.least[Tetromino::T] += (range.least[Tetromino::T] - possible.least[Tetromino::T]) & 1;
    range.most[Tetromino::T] -= (range.most[Tetromino::T] - possible.least[Tetromino::T]) & 1;
    if (range.least[Tetromino::T] > range.most[Tetromino::T])
        return std::nullopt;
    for (const Tetromino kind : allTetrominoes)
        if (kind != Tetromino::T)
            leaveRoomForOthers(kind);
    return range;
}

PackedRange packed(const Range& range) {
    PackedRange words{};
    for (int kind = 0; kind < tetrominoCount; ++kind) {
        const auto bounds = static_cast<std::uint64_t>(range.least.values[kind]) |
                            static_cast<std::uint64_t>(range.most.values[kind]) << 16;
        words[kind / 2] |= bounds << (kind % 2 * 32);
    }
    return words;
}

Range unpacked(const std::uint64_t* words) {
    Range range;
    for (int kind = 0; kind < tetrominoCount; ++kind) {
        const std::uint64_t bounds = words[kind / 2] >> (kind % 2 * 32);
        range.least.values[kind] = static_cast<int>(bounds & 0xFFFF);
        range.most.values[kind] = static_cast<int>(bounds >> 16 & 0xFFFF);
    }
    return range;
}

} // namespace triptych::tiling
