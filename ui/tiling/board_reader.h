#pragma once

#include "ui/frame/tab.h"
#include "ui/tiling/tiling_document.h"

#include <variant>

namespace triptych::ui {

/// Somebody's answers to the document's boards, by their indices.
using BoardAnswers = std::map<int, tiling::Answer>;
/// What a text or a document holds for the tiling tab.
using BoardSource = std::variant<tiling::SavedBoards, tiling::PieceSet, BoardAnswers>;

/// A file stands on its own, but pasted text is meant like the current board: it takes that one's pieces and
/// seed and, if it is coordinates, its size. Finished grids are answers to the boards that they look like,
/// and else bring their own. Throws InputError.
Doubted<BoardSource> readBoardSource(const Source& source, const BoardList& list, int current);

/// Whether there is only one board, with nothing painted or pinned on it.
bool isBlank(const BoardList& list);

} // namespace triptych::ui
