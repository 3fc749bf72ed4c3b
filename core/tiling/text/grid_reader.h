#pragma once

#include "core/common/text.h"
#include "core/tiling/puzzle.h"
#include "core/tiling/text/choices.h"

namespace triptych::tiling {

struct DrawnRow {
    Line line;
    /// A character for each cell.
    std::string marks;
};

/// Throws InputError for rows of different lengths, or past the limit.
Board boardOf(const std::vector<DrawnRow>& rows, bool (*isHole)(char mark));

/// The cells of a line that can be a row of a grid, without any separators between them.
std::optional<std::string> gridRowOf(std::string_view text);

/// Whether a line that is no row is more likely a mistyped one than a title.
bool resemblesGridRow(std::string_view text);

/// Reads the rows that begin at `lines`. If the first is a title that happens to be spelt with the letters of
/// pieces, takes only that and returns nothing. Throws InputError.
std::optional<Board> readGrid(LineReader& lines, Choices& choices);

/// Names the first character that keeps `line` from being a row.
InputError badGridRow(const Line& line);

} // namespace triptych::tiling
