#pragma once

#include "core/common/saved_file.h"
#include "core/tiling/saved_boards.h"

// The part of a saved board that holds a piece set.
namespace triptych::tiling::sets {

/// Throws InputError.
OwnPieces readSavedSet(const SavedValue& value, const Board& board);
/// Leaves out the familiar pieces that do not fit.
nlohmann::ordered_json savedSetJson(const OwnPieces& own, const Board& board);

} // namespace triptych::tiling::sets
