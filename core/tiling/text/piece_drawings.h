#pragma once

#include "core/common/text.h"
#include "core/tiling/piece.h"

#include <string_view>
#include <vector>

namespace triptych::tiling {

// The ways in which people draw pieces. All readers throw InputError.

struct DrawnPiece {
    /// Normalised, but perhaps empty or in parts.
    Cells shape;
    Line line;
    /// The letter that it is drawn in, if that is its own.
    char letter = 0;
};

/// The marks with which a text draws all its pieces.
struct Ink {
    /// 0 if each piece has a letter of its own.
    char cell = '#';
    char blank = '.';

    static Ink of(LineReader lines);
    bool draws(const Line& line) const;
    /// A row with a slip in it, rather than a name.
    static bool resembles(const Line& line);
};

/// Takes the rows that begin at `lines`: one piece, or one for each letter.
std::vector<DrawnPiece> readDrawing(LineReader& lines, Ink ink);

/// Whether a line opens nested lists of 0 and 1.
bool opensArrays(LineReader lines);
/// Takes those, where a list of rows is a piece.
std::vector<DrawnPiece> readArrays(LineReader& lines);

} // namespace triptych::tiling
