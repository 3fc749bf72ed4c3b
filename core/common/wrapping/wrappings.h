#pragma once

#include "core/common/wrapping/rewriter.h"

// Each takes one kind of wrapping off, and leaves a text without it as it is. None knows a puzzle's format.
// An indent stays, since a space can be a cell; commonIndent() measures it.
namespace triptych {

// margins.cpp
/// `> ` and `> > `
void dropQuoting(Rewriter& text);
/// `- `, `* `, `• `, `1. ` and `1) `
void dropBullets(Rewriter& text);
/// The numbers beside a drawing's rows, and those above its columns.
void dropRowNumbers(Rewriter& text);

// markup.cpp
/// Markdown's code fences, and the quotes round a string of many lines.
void dropFences(Rewriter& text);
/// Backticks, bold and HTML's code tags go; typographic quotes, brackets and squares become ASCII.
void dropInlineMarkup(Rewriter& text);

// underlines.cpp
/// The line under a title, and rules. Dashes and underscores stay where they are a drawing's free cells.
void dropUnderlines(Rewriter& text);

// strings.cpp
/// `grid = ["##", "#."];` in any language, on one line or many, becomes a line for each string.
void openStringArrays(Rewriter& text);
/// `"##\n" +` becomes what it stands for.
void openStringLines(Rewriter& text);

// pipe_tables.cpp
/// A Markdown or boxed table becomes cells with tabs between them.
void openPipeTables(Rewriter& text);

// cells.cpp
/// A record of a CSV file comes onto one line: a line end or a quote inside a cell becomes a space.
void flattenQuotedCells(Rewriter& text);
/// A drawing with a character in each cell of a spreadsheet becomes plain rows, with `.` for an empty cell.
void joinCells(Rewriter& text);

/// Whether a line only counts columns: `0 1 2 3`, `1,2,3`, `0123`, and with `allowsLetters` also `A B C`.
bool isRuler(std::string_view line, bool allowsLetters);

} // namespace triptych
