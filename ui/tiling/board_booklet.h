#pragma once

#include "ui/frame/booklet.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

/// Every board as a task, with the pieces that its pins leave.
Booklet bookletOfBoards(const TilingDocument& document, const Tiler& tiler);

} // namespace triptych::ui
