#pragma once

#include "core/tiling/search/word_table.h"
#include "core/tiling/tetromino.h"

#include <functional>
#include <vector>

namespace triptych::tiling {

inline constexpr int maxStripWidth = 15;

/// The number of tilings of a rectangle without holes, lowest word first. All its rows are alike, so the
/// moves between frontiers are worked out once and then only followed.
std::vector<Word> countStrip(Size size, KindSet kinds, Meter& meter,
                             const std::function<void(double)>& onProgress);

} // namespace triptych::tiling
