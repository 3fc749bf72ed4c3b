#pragma once

#include "ui/ghosts/play/game.h"
#include "ui/widgets/scene.h"

namespace triptych::ui {

// These two show from `now` on the timeline.
/// Small arrows along each ghost's orders, to go under the ghosts.
Layer orderedPathsLayer(Orders orders, GhostPosition position, int now);
/// A bold arrow for each ghost's next move, and a tag where it is to wait, to go over them.
Layer nextMovesLayer(Orders orders, GhostPosition position, int now);

/// The way that a click would add to a ghost's orders.
Layer wayPreviewLayer(ghosts::Path way, int ghost);

} // namespace triptych::ui
