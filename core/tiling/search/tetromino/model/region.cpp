#include "core/tiling/search/tetromino/model/region.h"

#include <cstdlib>

namespace triptych::tiling {
namespace {

/// A kind cannot have more pieces than a quarter of the cells that it can reach.
Mix roomForEachKind(const Field& field, const std::vector<int>& cells) {
    std::array<std::uint32_t, tetrominoCount> shapesOfKind{};
    for (int shape = 0; shape < shapeCount; ++shape)
        shapesOfKind[static_cast<std::size_t>(field.kindOf({0, shape}))] |= 1U << shape;
    Mix room;
    for (const int cell : cells)
        for (int kind = 0; kind < tetrominoCount; ++kind)
            if (const std::uint32_t shapes = shapesOfKind[kind];
                intersect(field.coveringOf(cell), {shapes, shapes, shapes, shapes}))
                ++room.values[kind];
    for (int& value : room.values)
        value /= 4;
    return room;
}

} // namespace

Region::Region(const Field& field, std::vector<int> cells) : field_(&field), cells_(std::move(cells)) {
    std::ranges::sort(cells_);
    for (const int cell : cells_) {
        colourSum_ += field.colourOf(cell);
        stripedCells_ += 1 - field.cellAt(cell).x % 2;
    }
    Range possible{{}, roomForEachKind(field, cells_)};
    possible.least[Tetromino::T] = std::abs(colourSum_) / 2;
    if (cells_.size() % 4 == 0)
        range_ = narrowed(possible, possible, pieces());
}

bool Region::tabulate(Work effort, Meter& meter) {
    if (!dp_ && !isTooWide_) {
        if (auto sweep = Sweep::across(*field_, cells_, meter))
            dp_ = std::make_unique<FrontierDp>(std::move(*sweep), meter);
        isTooWide_ = !dp_;
    }
    if (dp_ && dp_->extend(effort)) {
        range_ = dp_->rangeFrom({});
    } else if (!meter.canSpare()) {
        dp_.reset();
        isTooWide_ = true;
    }
    return isTabulated();
}

std::vector<Region> regionsOf(const Field& field, std::span<const int> cells) {
    std::vector<Region> regions;
    std::vector<bool> isTaken(field.extent());
    Flood flood(field);
    for (const int start : cells) {
        if (isTaken[start])
            continue;
        for (const int cell : regions.emplace_back(field, flood.around(start)).cells())
            isTaken[cell] = true;
    }
    sortSmallestFirst(regions);
    return regions;
}

std::vector<Region> sealedRegions(const Field& field) {
    std::vector<Region> regions;
    std::vector<bool> isTaken(field.extent());
    for (const int start : field.openCells()) {
        std::vector<int> cells;
        const auto take = [&](int cell) {
            if (field.isOpen(cell) && !isTaken[cell]) {
                isTaken[cell] = true;
                cells.push_back(cell);
            }
        };
        take(start);
        for (std::size_t next = 0; next < cells.size();) {
            const int cell = cells[next++];
            for (const int step : field.steps())
                take(cell + step);
        }
        if (!cells.empty())
            regions.emplace_back(field, std::move(cells));
    }
    sortSmallestFirst(regions);
    return regions;
}

Range supplyOf(std::span<const Region> regions) {
    Range supply;
    for (const Region& region : regions)
        supply = supply + *region.range();
    return supply;
}

void sortSmallestFirst(std::vector<Region>& regions) {
    std::ranges::sort(regions, {}, [](const Region& region) {
        return std::pair(region.cells().size(), region.cells().front());
    });
}

// L and J always cover an odd number of cells in even columns, and I, O, Z and S an even number. So without
// Ts the cells fix the parity of the Ls and Js together.
bool stripesRefute(int pieces, int stripedCells, const Range& range) {
    if (range.most[Tetromino::T] > 0)
        return false;
    const int ownLeast = range.least[Tetromino::L] + range.least[Tetromino::J];
    const int ownMost = range.most[Tetromino::L] + range.most[Tetromino::J];
    const int least = std::max(ownLeast, pieces - range.most.total() + ownMost);
    const int most = std::min(ownMost, pieces - range.least.total() + ownLeast);
    return least == most && (least + stripedCells) % 2 != 0;
}

} // namespace triptych::tiling
