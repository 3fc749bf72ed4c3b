#pragma once

#include "ui/frame/tab.h"
#include "ui/tiling/tiling_document.h"

#include <variant>

namespace triptych::ui {

/// What a text or a document holds for the tiling tab.
using BoardSource = std::variant<tiling::SavedBoards, tiling::PieceSet>;

/// A file stands on its own, but pasted text is meant like `current`: it takes that board's pieces and seed
/// and, if it is coordinates, its size. Throws InputError.
Doubted<BoardSource> readBoardSource(const Source& source, const tiling::SavedBoard& current);

/// Whether there is only one board, with nothing painted or pinned on it.
bool isBlank(const BoardList& list);

} // namespace triptych::ui
