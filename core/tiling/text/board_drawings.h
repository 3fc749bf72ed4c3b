#pragma once

#include "core/common/text.h"
#include "core/tiling/puzzle.h"
#include "core/tiling/text/choices.h"

#include <functional>

// The ways in which people draw boards.
namespace triptych::tiling {

struct DrawnRow {
    Line line;
    /// A character for each cell.
    std::string marks;
};

/// A board as a text has it.
struct Drawing {
    Board board;
    /// A grid's marks, by row. None if it came in another form.
    std::vector<DrawnRow> rows;
    int line = 1;
    /// The heading above it, if that is only a name.
    std::string title;
};

/// Throws InputError for rows of different lengths, or past the limit.
Board boardOf(const std::vector<DrawnRow>& rows, bool (*isHole)(char mark));

/// The cells of a line that can be a row of a grid, without any separators between them.
std::optional<std::string> gridRowOf(std::string_view text, const std::function<bool(char)>& isCellMark);
std::optional<std::string> gridRowOf(std::string_view text, const Alphabet& alphabet);

/// Whether a line that is no row is more likely a mistyped one than a title.
bool resemblesGridRow(std::string_view text);

/// Reads the rows that begin at `lines`. If the first is a title that happens to be spelt with the letters of
/// pieces, takes only that and returns nothing. Throws InputError.
std::optional<Drawing> readGrid(LineReader& lines, Choices& choices);

/// Names the first character that keeps `line` from being a row.
InputError badGridRow(const Line& line, const Alphabet& alphabet);

/// Reads a matrix of 0 and 1, with or without brackets, if one begins at `data`, a view into the first of
/// `lines`. Two columns are left to be read as holes, unless `choices` says otherwise. Throws InputError.
std::optional<Board> readMatrix(LineReader& lines, std::string_view data, Choices& choices);

/// Reads a shape drawn in `#` or `X` on blank space, if one begins at `lines`. Its rows need not be of one
/// length. Throws InputError.
std::optional<Board> readOutline(LineReader& lines, Choices& choices);

/// The puzzle that a drawing sets. Letters among free cells become its pins, and those of a finished grid are
/// set aside. Throws InputError for pins that are no whole pieces.
Puzzle puzzleOf(const Drawing& drawing, Choices& choices);

} // namespace triptych::tiling
