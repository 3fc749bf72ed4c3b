#pragma once

#include "core/tiling/saved_boards.h"
#include "ui/frame/tab.h"

namespace triptych::ui {

/// The boards of a text or a document. A file stands on its own, but pasted text is meant like `current`: it
/// takes that board's pieces and seed and, if it is coordinates, its size. Throws InputError.
Doubted<tiling::SavedBoards> readBoardSource(const Source& source, const tiling::SeededPuzzle& current);

/// Whether a text is more surely a set file than boards.
bool holdsPieceSet(const Source& source);

/// Whether there is only one board, with nothing painted or pinned on it.
bool isBlank(const tiling::SavedBoards& saved);

} // namespace triptych::ui
