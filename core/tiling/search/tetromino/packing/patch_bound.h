#pragma once

#include "core/common/meter.h"
#include "core/tiling/search/tetromino/model/cost_model.h"

namespace triptych::tiling {

/// A bound on what any layout of `cells` costs, from patches of a radius round the places where `layout`
/// pays. Each patch is solved on its own, with pieces free to reach out of it. Every layout then pays at
/// least that much within it, and patches share no cell, so their costs add up. It works at any width.
int patchBound(const Field& field, const CostModel& costs, const Layout& layout, std::span<const int> cells,
               int radius, Work effort, Meter& meter);

} // namespace triptych::tiling
