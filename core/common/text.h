#pragma once

#include "core/common/input_error.h"

#include <charconv>
#include <cstddef>
#include <optional>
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

/// Walks over the result of decodeText(), which must outlive it. Copy it to look ahead.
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

/// Whether a byte of UTF-8 is any but the first of its character.
constexpr bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// Removes the next run of non-separators from the front of `rest` and returns it; empty at the end.
std::string_view takeWord(std::string_view& rest, std::string_view separators = " \t");

/// The first character of `text` as a message should name it: `'x'`, `a tab`.
std::string describeCharacter(std::string_view text);

/// `text` in quotes for a message, shortened if long.
std::string inQuotes(std::string_view text);

/// `1 cell`, `2 cells`.
std::string counted(long long count, std::string_view noun);

/// All of `text` as a decimal number, or nothing if it is something else or does not fit.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

} // namespace triptych
