#pragma once

#include "core/tiling/search/counting/frontier_count.h"

namespace triptych::tiling {

/// The transfer-matrix method, for any number of the seven on a narrow rectangle without holes. It is
/// frontier DP where all rows are alike, so the moves between frontiers are worked out once and then only
/// followed.
class TransferMatrix {
public:
    static bool handles(const Problem& problem);

    TransferMatrix(const Problem& problem, Meter& meter);
    ~TransferMatrix();
    TransferMatrix(const TransferMatrix&) = delete;
    TransferMatrix& operator=(const TransferMatrix&) = delete;

    BigCount count(const OnShare& onProgress);
    /// The tilings that a symmetry maps onto themselves, if it exchanges the strip's two ends. Such a tiling
    /// is a symmetric belt of pieces across the middle, any tiling of the rest of one half, and the image of
    /// that.
    std::optional<BigCount> countFixedBy(const Symmetry& symmetry);

private:
    struct Frontiers;

    /// Given the ways to reach each frontier at the start of a row.
    BigCount completionsOf(std::vector<std::uint64_t> frontiers, int row, const OnShare& onProgress);

    const Problem& problem_;
    Meter& meter_;
    std::unique_ptr<Frontiers> strip_;
};

} // namespace triptych::tiling
