#pragma once

#include "core/tiling/solve.h"

namespace triptych::tiling {

/// The challenge's M: the mean of the smallest of the seven counts over the tiled boards, rounded down.
class MeanFewest {
public:
    /// Pass a default Result for a board that has not been solved yet. Only tilings with the seven count.
    void add(const Result& result);
    void addFewest(int fewest);

    int value() const { return boards_ == 0 ? 0 : sum_ / boards_; }
    /// Some board is unproved, so the value may change.
    bool isProvisional() const { return isProvisional_; }

private:
    int sum_ = 0;
    int boards_ = 0;
    bool isProvisional_ = false;
};

/// (1000 - codeBytes) * (m / 10 + 1)
double scoreOf(int m, int codeBytes);

} // namespace triptych::tiling
