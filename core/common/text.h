#pragma once

#include "core/common/input_error.h"

#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace triptych {

/// A line of decoded text without its line end. Trailing spaces are kept, since they can be cells.
struct Line {
    std::string_view text;
    int number = 1;

    bool isBlank() const;
    /// An error at a byte offset into this line.
    InputError errorAt(std::size_t offset, const std::string& message) const;
    /// An error at `part`, which must be a view into this line.
    InputError errorAt(std::string_view part, const std::string& message) const;
};

/// An error at a byte offset into a text of many lines.
InputError errorAtOffset(std::string_view text, std::size_t offset, const std::string& message);

/// Walks over a decoded text, which must outlive it. Copy it to look ahead.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}
    explicit LineReader(std::string&&) = delete;

    bool atEnd() const { return rest_.empty(); }
    /// At the end, an empty line numbered one past the last.
    Line peek() const { return {rest_.substr(0, rest_.find('\n')), number_}; }
    Line take();
    void skipBlankLines();

private:
    std::string_view rest_;
    int number_ = 1;
};

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool isSpacing(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

constexpr bool isOneOf(char c, std::string_view characters) {
    return characters.find(c) != std::string_view::npos;
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words);

constexpr bool hasPart(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Whether a byte of UTF-8 is any but the first of its character.
constexpr bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

/// Whether the text has a letter of any script, without which it cannot be a title.
bool hasLetter(std::string_view text);
/// Two such letters in a row.
bool hasWord(std::string_view text);
bool hasDigit(std::string_view text);
bool hasAnyOf(std::string_view text, std::string_view characters);
bool consistsOf(std::string_view text, std::string_view characters);
/// As `# . #` has.
bool hasEverySecondBlank(std::string_view text);

/// Changes ASCII letters alone.
std::string lowerCase(std::string_view text);

/// The number of spaces and tabs that begin every line that is not blank.
std::size_t commonIndent(std::span<const Line> lines);

/// Removes up to `count` bytes from the front of `rest` and returns them.
std::string_view takeFront(std::string_view& rest, std::size_t count);
/// The same for as long as they are among `characters`, or until one is.
std::string_view takeWhile(std::string_view& rest, std::string_view characters);
std::string_view takeUntil(std::string_view& rest, std::string_view characters);

struct Substitute {
    std::string_view what;
    std::string_view with;
};

/// The first whose `what` begins `text`, or null.
const Substitute* substituteAt(std::string_view text, std::span<const Substitute> substitutes);

/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// Removes the next run of non-separators from the front of `rest` and returns it; empty at the end.
std::string_view takeWord(std::string_view& rest, std::string_view separators = " \t");

/// The first character of `text` as a message should name it: `'x'`, `a tab`.
std::string describeCharacter(std::string_view text);

/// `text` in quotes for a message, shortened if long.
std::string inQuotes(std::string_view text);

/// Whether the text is UTF-8 with no control character but tabs and line feeds, so that a terminal or an XML
/// parser takes all of it as text.
bool isPrintable(std::string_view text);
/// With U+FFFD for whatever is not.
std::string printable(std::string_view text);

/// As a cell of a CSV file, which no spreadsheet takes for a formula.
std::string asCsvText(std::string_view text);

/// `1 cell`, `2 cells`.
std::string counted(long long count, std::string_view noun);

/// What `write` makes of each item, with `separator` between them.
std::string listOf(const auto& items, std::string_view separator, auto write) {
    std::string text;
    for (const auto& item : items)
        text.append(text.empty() ? "" : separator).append(write(item));
    return text;
}

/// All of `text` as a decimal number, or nothing if it is something else or does not fit.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

/// Not every standard library has std::from_chars for these. There is no `inf` and no `nan`.
template <>
std::optional<double> parseNumber<double>(std::string_view text);

/// A number from 0 to `highest`, also as a spreadsheet or NumPy writes it: `7.0`, `7.`, `7.0e+00`. Not
/// `1.000` where a thousand would be in range too.
std::optional<int> parseWhole(std::string_view text, int highest);

} // namespace triptych
