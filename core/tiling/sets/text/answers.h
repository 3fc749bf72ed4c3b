#pragma once

#include "core/tiling/sets/solve.h"

#include <string_view>

namespace triptych::tiling::sets {

/// A letter for each kind: its name's first if that is free, and never X, which is a hole. Past 50 kinds they
/// repeat.
std::string lettersOf(const PieceSet& set);

/// The pieces' letters, with `X` for holes and `.` elsewhere.
std::string writeGrid(const SetPuzzle& puzzle, const Tiles& tiles);
/// A text with the letters of such grids turned into `.`, for readBoards(). Other text stays as it is.
std::string withoutPieces(std::string_view bytes, const PieceSet& set);

/// The grid; `Status:` if it is unproved; and with `stats`, `Pieces:` and `Reason:` as they apply.
std::string writeAnswer(const SetPuzzle& puzzle, const Answer& answer, bool stats);
/// One line. With `gaps` it lists the uncovered cells even if there are none.
std::string writeJson(const PieceSet& set, const Answer& answer, bool gaps = false);

} // namespace triptych::tiling::sets
