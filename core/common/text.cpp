#include "core/common/text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace triptych {
namespace {

std::string_view firstCharacters(std::string_view text, int count) {
    std::size_t end = 0;
    while (end < text.size() && (continuesCharacter(text[end]) || count-- > 0))
        ++end;
    return text.substr(0, end);
}

bool isControl(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == 0x7F;
}

/// U+FFFD, which decodeText() puts for a byte that is not UTF-8.
constexpr std::string_view foreignByte = "\uFFFD";

bool isPrintableCharacter(char32_t c) {
    return c == '\t' || c == '\n' || (c >= ' ' && c < 0x7F) || (c >= 0xA0 && c != 0xFFFE && c != 0xFFFF);
}

bool hasLettersInARow(std::string_view text, int count) {
    int run = 0;
    for (; !text.empty() && run < count; text.remove_prefix(1)) {
        // Of the lead bytes, 0xC2, 0xE2 and 0xEF start signs, and the others the letters of other scripts.
        const auto byte = static_cast<unsigned char>(text[0]);
        const bool isForeign = byte > 0xC2 && byte != 0xE2 && (byte != 0xEF || text.starts_with(foreignByte));
        if (!continuesCharacter(text[0]))
            run = isLetter(text[0]) || isForeign ? run + 1 : 0;
    }
    return run == count;
}

} // namespace

bool Line::isBlank() const {
    return trimmed(text).empty();
}

InputError Line::errorAt(std::size_t offset, const std::string& message) const {
    const std::string_view before = text.substr(0, offset);
    const auto characters = std::ssize(before) - std::ranges::count_if(before, continuesCharacter);
    return {number, static_cast<int>(characters) + 1, message};
}

InputError Line::errorAt(std::string_view part, const std::string& message) const {
    return errorAt(static_cast<std::size_t>(part.data() - text.data()), message);
}

InputError errorAtOffset(std::string_view text, std::size_t offset, const std::string& message) {
    const std::string_view before = text.substr(0, offset);
    const Line line{before.substr(before.rfind('\n') + 1),
                    static_cast<int>(std::ranges::count(before, '\n')) + 1};
    return line.errorAt(line.text.size(), message);
}

Line LineReader::take() {
    const Line line = peek();
    if (!atEnd()) {
        rest_.remove_prefix(std::min(rest_.size(), line.text.size() + 1));
        ++number_;
    }
    return line;
}

void LineReader::skipBlankLines() {
    while (!atEnd() && peek().isBlank())
        take();
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool hasLetter(std::string_view text) {
    return hasLettersInARow(text, 1);
}

bool hasWord(std::string_view text) {
    return hasLettersInARow(text, 2);
}

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return isDigit(c); });
}

bool hasAnyOf(std::string_view text, std::string_view characters) {
    return std::ranges::any_of(characters, [text](char c) { return isOneOf(c, text); });
}

bool consistsOf(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

bool hasEverySecondBlank(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); at += 2)
        if (!isSpacing(text[at]))
            return false;
    return true;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = isLetter(c) ? static_cast<char>(c | ' ') : c;
    return lower;
}

std::size_t commonIndent(std::span<const Line> lines) {
    std::size_t indent = std::string_view::npos;
    for (const Line& line : lines)
        indent = std::min(indent, line.text.find_first_not_of(" \t"));
    return indent == std::string_view::npos ? 0 : indent;
}

std::string_view takeFront(std::string_view& rest, std::size_t count) {
    const std::string_view front = rest.substr(0, count);
    rest.remove_prefix(front.size());
    return front;
}

std::string_view takeWhile(std::string_view& rest, std::string_view characters) {
    return takeFront(rest, rest.find_first_not_of(characters));
}

std::string_view takeUntil(std::string_view& rest, std::string_view characters) {
    return takeFront(rest, rest.find_first_of(characters));
}

const Substitute* substituteAt(std::string_view text, std::span<const Substitute> substitutes) {
    const auto found = std::ranges::find_if(substitutes, [text](const Substitute& substitute) {
        return text.starts_with(substitute.what.front()) && text.starts_with(substitute.what);
    });
    return found == substitutes.end() ? nullptr : &*found;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpacing(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpacing(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view takeWord(std::string_view& rest, std::string_view separators) {
    takeWhile(rest, separators);
    return takeUntil(rest, separators);
}

std::string describeCharacter(std::string_view text) {
    if (text.empty())
        return "the end of the line";
    if (text.front() == '\t')
        return "a tab";
    if (text.front() == ' ')
        return "a space";
    if (isControl(text.front()))
        return fmt::format("control character {}", static_cast<int>(text.front()));
    if (text.starts_with(foreignByte))
        return "a byte that is not UTF-8";
    return inQuotes(firstCharacters(text, 1));
}

std::string inQuotes(std::string_view text) {
    std::string shown(firstCharacters(text, 30));
    std::ranges::replace_if(shown, isControl, ' ');
    return fmt::format("'{}{}'", shown, shown.size() < text.size() ? "..." : "");
}

bool isPrintable(std::string_view text) {
    // Nearly all that we write is ASCII, and a loop without an exit is vectorised.
    unsigned char others = 0;
    for (const char c : text)
        others |= static_cast<unsigned char>(c - ' ') > '~' - ' ' && c != '\n' ? 1 : 0;
    return others == 0 || printable(text) == text;
}

std::string printable(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    std::string shown;
    for (auto at = valid.begin(); at != valid.end();) {
        const char32_t character = utf8::unchecked::next(at);
        utf8::unchecked::append(isPrintableCharacter(character) ? character : U'\uFFFD',
                                std::back_inserter(shown));
    }
    return shown;
}

std::string asCsvText(std::string_view text) {
    const bool isFormula = text.size() > 1 && isOneOf(text.front(), "=+-@\t");
    std::string cell = isFormula ? "'" : "";
    for (const char c : printable(text))
        cell.append(c == '"' ? 2 : 1, c);
    return hasAnyOf(cell, ",;\"\t\n") ? '"' + cell + '"' : cell;
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

template <>
std::optional<double> parseNumber<double>(std::string_view text) {
    if (text.empty() || text[0] == '+' || !consistsOf(text, "0123456789.eE+-"))
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

std::optional<int> parseWhole(std::string_view text, int highest) {
    if (const auto plain = parseNumber<int>(text))
        return *plain >= 0 && *plain <= highest ? plain : std::nullopt;
    const auto value = parseNumber<double>(text);
    if (!value || !isDigit(text[0]) || *value > highest || *value != std::floor(*value))
        return std::nullopt;
    const bool couldBeThousands = text.ends_with(".000") && *value > 0 && *value * 1000 <= highest;
    return couldBeThousands ? std::nullopt : std::optional(static_cast<int>(*value));
}

} // namespace triptych
