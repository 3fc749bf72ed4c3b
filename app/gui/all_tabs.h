#pragma once

#include <vector>

namespace triptych::ui {

class Tab;

/// The one place that names the puzzles.
std::vector<Tab*> makeAllTabs();

} // namespace triptych::ui
