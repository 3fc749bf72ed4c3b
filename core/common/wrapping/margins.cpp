#include "core/common/wrapping/wrappings.h"

#include <algorithm>
#include <limits>

namespace triptych {
namespace {

std::string_view quoteMarksOf(std::string_view line) {
    std::size_t end = 0;
    for (std::size_t at = 0; at < line.size() && (line[at] == '>' || isSpacing(line[at])); ++at)
        end = line[at] == '>' ? at + 1 : end;
    return line.substr(0, end > 0 && line.substr(end).starts_with(' ') ? end + 1 : end);
}

std::string_view leadingDigits(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, [](char c) { return isDigit(c); })};
}

/// The mark that makes a line an item of a list, with the space after it; or empty.
std::string_view bulletOf(std::string_view line) {
    const std::string_view text = trimmed(line);
    std::size_t length = leadingDigits(text).size();
    if (length > 0) {
        // NumPy prints a pair as `8. 1.`
        const bool isFloat = text.ends_with('.') && !hasAnyOf(text, ",([{") && hasDigit(text.substr(length));
        if (length == text.size() || !isOneOf(text[length], ".)") || isFloat)
            return {};
        ++length;
    } else {
        for (const std::string_view mark : {"-", "*", "+", "•", "◦", "–"})
            length = text.starts_with(mark) ? mark.size() : length;
    }
    return length > 0 && length < text.size() && isSpacing(text[length]) ? text.substr(0, length + 1)
                                                                         : std::string_view();
}

/// `- - X -` is a row of a drawing, in which the first dash is a cell like the others.
bool isSpacedDrawing(std::string_view line) {
    for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line))
        if (word.size() > 1 || isDigit(word[0]))
            return false;
    return true;
}

std::optional<int> rowNumberOf(std::string_view text) {
    takeWhile(text, " \t");
    const std::string_view digits = leadingDigits(text);
    const std::string_view row = text.substr(digits.size());
    if (digits.empty() || row.size() < 2 || !isOneOf(row[0], " \t,;:") || hasDigit(row) ||
        hasAnyOf(row, "[{("))
        return std::nullopt;
    // Empty cells make a row, but spaces do not.
    return consistsOf(row, " ") ? std::nullopt : parseNumber<int>(digits);
}

/// The length of the run of rows that begins at `lines`, if it is numbered from 0 or 1.
int countNumberedRows(LineReader lines) {
    const int first = rowNumberOf(lines.take().text).value_or(std::numeric_limits<int>::max());
    if (first > 1)
        return 0;
    int count = 1;
    while (rowNumberOf(lines.take().text) == first + count)
        ++count;
    return count;
}

} // namespace

void dropQuoting(Rewriter& text) {
    // Alone, `>` may close a list in angle brackets.
    bool isQuoted = false;
    for (LineReader lines = text.lines(); !lines.atEnd() && !isQuoted;) {
        const std::string_view line = lines.take().text;
        isQuoted = !quoteMarksOf(line).empty() && !consistsOf(line, ">,; \t");
    }
    for (LineReader lines = text.lines(); isQuoted && !lines.atEnd();)
        text.drop(quoteMarksOf(lines.take().text));
}

void dropBullets(Rewriter& text) {
    int lastNumber = 0;
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        LineReader run = lines;
        int items = 0;
        int drawn = 0;
        for (Line line = lines.take(); !bulletOf(line.text).empty(); line = lines.take()) {
            ++items;
            drawn += isSpacedDrawing(line.text) ? 1 : 0;
        }
        for (int item = 0; item < items && 2 * drawn <= items; ++item) {
            const std::string_view line = run.take().text;
            const std::string_view bullet = bulletOf(line);
            if (isDigit(bullet[0])) {
                // Out of turn, `8) ` is the end of a pair that was broken across two lines.
                const int number = parseNumber<int>(leadingDigits(bullet)).value_or(-1);
                if (number < 0 || (number > 1 && number - 1 != lastNumber))
                    continue;
                lastNumber = number;
            }
            // What hangs under a lone bullet is indented to match it.
            if (items == 1)
                text.replace(bullet, std::string(isDigit(bullet[0]) ? bullet.size() : 2, ' '));
            else
                text.drop(partBefore(bullet.substr(bullet.size()), line));
        }
    }
}

void dropRowNumbers(Rewriter& text) {
    constexpr int fewestRows = 3;
    Line above;
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        const int rows = countNumberedRows(lines);
        if (rows < fewestRows) {
            above = lines.take();
            continue;
        }
        if (isRuler(above.text, true))
            text.dropLine(above);
        for (int row = 0; row < rows; ++row) {
            const std::string_view line = lines.take().text;
            text.drop(
                line.substr(0, line.find_first_not_of("0123456789", line.find_first_not_of(" \t")) + 1));
        }
        above = {};
    }
}

bool isRuler(std::string_view line, bool allowsLetters) {
    constexpr std::string_view separators = " \t,;|\"";
    std::string_view word = takeWord(line, separators);
    // The corner above the rows' numbers may name the axes.
    if (hasAnyOf(word, "/\\"))
        word = takeWord(line, separators);
    if (consistsOf(line, separators))
        return word.starts_with("012") || word.starts_with("123");
    const bool isLettered = allowsLetters && word == "A";
    const int first = word == "1" ? 1 : 0;
    int count = 0;
    for (; !word.empty() && count < 26; word = takeWord(line, separators), ++count)
        if (word !=
            (isLettered ? std::string(1, static_cast<char>('A' + count)) : std::to_string(first + count)))
            return false;
    return count >= 3;
}

} // namespace triptych
