#pragma once

#include "core/tiling/solve.h"

#include <span>

namespace triptych::tiling {

/// The challenge's M: the mean of the smallest of the seven counts over the tiled boards, rounded down.
struct MeanFewest {
    int value = 0;
    /// Some board is unproved, so the value may change.
    bool provisional = false;

    friend bool operator==(const MeanFewest&, const MeanFewest&) = default;
};

/// Pass a default Result for a board that has not been solved yet.
MeanFewest meanFewest(std::span<const Result> results);

/// (1000 - codeBytes) * (m / 10 + 1)
double scoreOf(int m, int codeBytes);

} // namespace triptych::tiling
