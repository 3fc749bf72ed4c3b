#pragma once

#include "core/tiling/big_count.h"
#include "core/tiling/search/first_tiling.h"

#include <functional>

namespace triptych::tiling {

/// Counts the tilings of a surveyed puzzle without an obstacle, by a sweep across each region. Throws Halt.
BigCount countRegions(const Puzzle& puzzle, const Survey& survey, Meter& meter,
                      const std::function<void(double)>& onProgress);

} // namespace triptych::tiling
