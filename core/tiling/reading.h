#pragma once

#include "core/common/confidence.h"
#include "core/common/doubt.h"
#include "core/tiling/saved_boards.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace triptych::tiling {

/// Reads one or more boards, as hole coordinates or as drawings, from a file's bytes, and says where the text
/// could mean something else. Each gets the set and the objective of `model`, and a list of coordinates also
/// its size unless a heading gives another. Throws InputError.
///
/// `readings` settles doubts, by the names that they give; std::invalid_argument is thrown for an unknown
/// one, and for two that rule each other out.
Doubted<std::vector<SavedBoard>> readBoards(std::string_view bytes, const Puzzle& model = {},
                                            const std::vector<std::string>& readings = {});
std::vector<std::string> readingsOfBoards();

/// How sure the reader is, from the first lines, that a text is meant for it.
Confidence confidenceIn(std::string_view bytes, const PieceSet& set = {});

// These read the grids that somebody's program printed, and pass over its other lines with a note. They throw
// InputError.

/// Each puzzle with its answer, which has no rows if the text ends too soon.
Doubted<std::vector<SavedBoard>> readAnswersTo(std::span<const Puzzle> puzzles, std::string_view bytes);
/// Each answer on the board that its own holes make, with the set and the objective of `model`.
Doubted<std::vector<SavedBoard>> readAnswersAlone(const Puzzle& model, std::string_view bytes);
/// Likely if a text has a finished grid of the model's pieces.
Confidence confidenceInAnswers(std::string_view bytes, const Puzzle& model = {});

/// Reads a list of a set's pieces by their names, each perhaps with a number before or after it: `LLZZ`, `2L
/// 2Z`, `O2T2`, `L×2, I`. Throws InputError.
Doubted<Counts> readPieceList(std::string_view text, const PieceSet& set = {});

} // namespace triptych::tiling
