#pragma once

#include "ui/frame/tab.h"
#include "ui/tiling/tiler.h"

namespace triptych::ui {

/// The board and the pieces of its answer, for a laser cutter. It asks for the cell size and the kerf, and
/// remembers them.
TextExport laserExport(const SharedBoard& board, std::shared_ptr<const tiling::Result> answer);

} // namespace triptych::ui
