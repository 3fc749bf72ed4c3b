#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "core/tiling/saved_boards.h"

namespace triptych::cli {

/// `options`, followed by those that say which pieces the boards of a text have and how to read it.
std::vector<Option> withBoardOptions(std::vector<Option> options);

struct BoardsRead {
    tiling::SavedBoards saved;
    /// What was told of the input on standard error.
    std::vector<std::string> notes;
};

/// The boards of a text under the options, or a document with its own pieces, pins, seeds and code size.
BoardsRead boardsFrom(const std::string& file, const Arguments& arguments, Console& console);
/// One empty board with the pieces that the options give to the boards of `file`.
BoardsRead modelFrom(const std::string& file, const Arguments& arguments, Console& console);

} // namespace triptych::cli
