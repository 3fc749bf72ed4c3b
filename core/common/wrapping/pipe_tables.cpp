#include "core/common/cell_reader.h"
#include "core/common/wrapping/wrappings.h"

#include <utility>

namespace triptych {
namespace {

/// `|---|:-:|` or `+---+---+`
bool isTableRule(std::string_view line) {
    return hasAnyOf(line, "|+") && isOneOf('-', line) && consistsOf(line, "|+-:= \t");
}

/// `| - | - |`, which also draws free cells.
bool hasSingleDashes(std::string_view rule) {
    return !hasPart(rule, "--") && !isOneOf(':', rule) && isOneOf(' ', trimmed(rule));
}

/// Whether dashes under a header are its rule. Single ones are not, above a row that has dashes too.
bool isHeaderRule(std::string_view line, LineReader below) {
    if (!isTableRule(line))
        return false;
    if (!hasSingleDashes(line))
        return true;
    for (std::string_view row = below.take().text; isOneOf('|', row); row = below.take().text)
        if (isOneOf('-', row))
            return false;
    return true;
}

std::string_view insideFrame(std::string_view line) {
    line = trimmed(line);
    line.remove_prefix(line.starts_with('|') ? 1 : 0);
    line.remove_suffix(line.ends_with('|') ? 1 : 0);
    return line;
}

bool hasEmptyCell(std::string_view line) {
    for (CellReader cells(insideFrame(line), '|'); !cells.atEnd();)
        if (cells.take().empty())
            return true;
    return false;
}

void openRow(Rewriter& text, std::string_view line) {
    std::string_view previous = line.substr(0, 0);
    std::string_view gap;
    for (CellReader cells(insideFrame(line), '|'); !cells.atEnd(); gap = "\t") {
        const std::string_view cell = cells.take();
        text.replace(between(previous, cell), gap);
        previous = cell;
    }
    text.drop(partAfter(previous, line));
}

} // namespace

void openPipeTables(Rewriter& text) {
    bool isInTable = false;
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        const Line line = lines.take();
        if (isOneOf('+', line.text) && isTableRule(line.text)) {
            text.dropLine(line);
            continue;
        }
        const bool wasInTable = std::exchange(isInTable, isOneOf('|', line.text));
        if (!isInTable)
            continue;
        LineReader body = lines;
        const Line second = body.take();
        if (wasInTable || !isHeaderRule(second.text, body)) {
            openRow(text, line.text);
            continue;
        }
        // Markdown demands a header, so a drawing has an empty one, or one that counts its columns.
        const bool isEmpty = consistsOf(line.text, "| \t");
        if (isEmpty && hasEmptyCell(body.peek().text))
            text.doubt(line, "the table's empty header was left out; if it is a row, put a '.' in each cell");
        if (isEmpty || isRuler(line.text, true))
            text.dropLine(line);
        else
            openRow(text, line.text);
        if (hasSingleDashes(second.text) && hasAnyOf(line.text, "Xx#") && !hasWord(line.text) &&
            !hasDigit(body.peek().text))
            text.doubt(second, "this line was read as the table's rule; if it is a row, draw it with dots");
        text.dropLine(second);
        lines = body;
    }
}

} // namespace triptych
