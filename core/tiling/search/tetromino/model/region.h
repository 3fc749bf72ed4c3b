#pragma once

#include "core/tiling/search/tetromino/provers/frontier_dp.h"

namespace triptych::tiling {

/// Cells that no placement joins to any others, so that they are tiled on their own.
class Region {
public:
    Region(const Field& field, std::vector<int> cells);

    /// In reading order.
    const std::vector<int>& cells() const { return cells_; }
    int pieces() const { return static_cast<int>(cells_.size()) / 4; }
    /// Black cells less white ones.
    int colourSum() const { return colourSum_; }
    /// How many cells lie in even columns.
    int stripedCells() const { return stripedCells_; }
    /// Holds for all its tilings, and is exact for each kind once the region is tabulated. Nothing if the
    /// region is known to have no tiling.
    const std::optional<Range>& range() const { return range_; }

    /// Works on the table for about `effort`, and returns isTabulated().
    bool tabulate(Work effort, Meter& meter);
    bool isTabulated() const { return dp_ && dp_->isComplete(); }
    /// Whether frontier DP was given up, for want of bits in a sweep or of memory.
    bool isTooWide() const { return isTooWide_; }
    const FrontierDp& dp() const { return *dp_; }

private:
    const Field* field_;
    std::vector<int> cells_;
    int colourSum_ = 0;
    int stripedCells_ = 0;
    std::optional<Range> range_;
    std::unique_ptr<FrontierDp> dp_;
    bool isTooWide_ = false;
};

/// The regions that hold these cells, smallest first.
std::vector<Region> regionsOf(const Field& field, std::span<const int> cells);
/// The parts that holes and pins cut the board into, whatever the kinds; smallest first.
std::vector<Region> sealedRegions(const Field& field);
void sortSmallestFirst(std::vector<Region>& regions);

/// The sum of the regions' ranges, which they must all have.
Range supplyOf(std::span<const Region> regions);

/// Whether colouring alternate columns rules out all tilings of an area within a narrowed range.
bool stripesRefute(int pieces, int stripedCells, const Range& range);

} // namespace triptych::tiling
