#pragma once

#include "core/tree/history.h"

#include <span>
#include <string>

namespace triptych::tree {

/// The least room that a snapshot is drawn in.
struct Scale {
    int widestSeason = 0;
    int top = 0;
};

/// The scale at which all these snapshots have one width and one height.
Scale commonScale(const History& history, std::span<const int> seasons);

/// Of the budget only the threads count, so what was grown before a limit can still be written.
std::string writeSnapshot(const History& history, int season, Scale scale = {}, const Budget& budget = {});

/// A row for each season up to `lastSeason`.
std::string writeStatisticsCsv(const History& history, int lastSeason);

} // namespace triptych::tree
