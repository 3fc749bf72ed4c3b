#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/frame/list_document.h"

namespace triptych::ui {

using TilingDocument = ListDocument<tiling::SavedBoards, tiling::SeededPuzzle, &tiling::SavedBoards::boards>;

} // namespace triptych::ui
