#pragma once

#include "app/cli/console.h"
#include "core/tree/tree.h"

namespace triptych::cli {

/// Animates a tree's seasons in place on the console's terminal, and leaves the last one shown there. Returns
/// whether it got to the end before the budget did.
bool playSeasons(const tree::Tree& grown, Console& console, const Budget& budget);

} // namespace triptych::cli
