#pragma once

#include "core/ghosts/saved_houses.h"

#include <optional>

// Questions about a house and changes to it, apart from any gesture.
namespace triptych::ui {

/// An empty room with a wall around it.
ghosts::SavedHouse blankHouse();

/// The ghost whose start, or whose goal, is on the cell.
std::optional<int> ownerOf(const ghosts::House& house, Cell ghosts::Ghost::* end, Cell place);

/// The nearest corridor cell that can be walked to and holds no start or goal, or `from` if there is none.
Cell vacancyNear(const ghosts::House& house, Cell from);

/// Moves ghosts between the house and its spares until `count` are in play. The house may be left malformed.
void putGhostsInPlay(ghosts::SavedHouse& saved, int count);

} // namespace triptych::ui
