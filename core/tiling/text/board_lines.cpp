#include "core/tiling/text/board_lines.h"

#include "core/tiling/text/grid_reader.h"

#include <algorithm>

namespace triptych::tiling {
namespace {

constexpr std::string_view openingBrackets = "([{<";
constexpr std::size_t nowhere = std::string_view::npos;

/// Two letters in a row, in any script. The lead bytes left out are those of signs and punctuation.
bool hasWord(std::string_view text) {
    int run = 0;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (!continuesCharacter(c))
            run = isLetter(c) || (byte > 0xC2 && byte != 0xE2 && byte != 0xEF) ? run + 1 : 0;
        if (run == 2)
            return true;
    }
    return false;
}

bool startsWithBracket(std::string_view text) {
    return !text.empty() && openingBrackets.find(text[0]) != nowhere;
}

/// Whether `text` begins like `1, 2`, or just like `1,` if that is enough.
bool startsWithPair(std::string_view text, bool commaSuffices = false) {
    const std::size_t gap = text.find_first_not_of("0123456789");
    const std::size_t second = text.find_first_not_of(" \t,;", gap);
    if (gap == 0 || gap == nowhere || second == gap)
        return false;
    return (second != nowhere && isDigit(text[second])) || (commaSuffices && text[gap] != ' ');
}

bool hasBracketedPair(std::string_view text) {
    for (std::size_t at = 0; (at = text.find_first_of(openingBrackets, at)) != nowhere;)
        if (startsWithPair(trimmed(text.substr(++at, 40))))
            return true;
    return false;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text.substr(0, 16));
    for (char& c : lower)
        c = isLetter(c) ? static_cast<char>(c | 0x20) : c;
    return lower;
}

std::optional<BoardLine::Role> roleOfHeader(std::string_view text) {
    constexpr std::string_view separators = " \t,;\"|()";
    const std::string first = lowerCase(takeWord(text, separators));
    const std::string second = lowerCase(takeWord(text, separators));
    const auto isColumn = [](const std::string& name) {
        return name == "x" || name == "col" || name == "column";
    };
    const auto isRow = [](const std::string& name) { return name == "y" || name == "row"; };
    if (!takeWord(text, separators).empty())
        return std::nullopt;
    if (isColumn(first) && isRow(second))
        return BoardLine::Role::ColumnFirstHeader;
    return isRow(first) && isColumn(second) ? std::optional(BoardLine::Role::RowFirstHeader) : std::nullopt;
}

BoardLine classifyWords(std::string_view text) {
    using enum BoardLine::Role;
    if (startsWithPair(text, true) || (startsWithBracket(text) && hasBracketedPair(text)))
        return {Coordinates, text};
    if (const std::size_t label = text.find_first_of(":="); label != nowhere) {
        const std::string_view rest = trimmed(text.substr(label + 1));
        const bool isData =
            hasBracketedPair(rest) || startsWithPair(rest) || (startsWithBracket(rest) && !hasWord(rest));
        if (isData)
            return {Heading, rest};
    }
    if (!hasBracketedPair(text) || text.starts_with("//") || text.starts_with('#'))
        return {Heading};
    const bool isCall = text.find(' ') > text.find_first_of(openingBrackets) || text.starts_with("new ");
    return {isCall ? Coordinates : Ambiguous, text};
}

} // namespace

BoardLine classifyLine(std::string_view text) {
    using enum BoardLine::Role;
    text = trimmed(text);
    if (text.find_first_not_of(",; \t") == nowhere)
        return {Blank};
    for (const std::string_view label : {"Status:", "Pieces:", "Reason:", "M:", "Score:"})
        if (text.starts_with(label))
            return {Statistics};
    if (constexpr std::string_view label = "size:"; lowerCase(text).starts_with(label))
        return {Size, trimmed(text.substr(label.size()))};
    if (gridRowOf(text))
        return {Row};
    if (const auto role = roleOfHeader(text))
        return {*role};
    if (resemblesGridRow(text))
        return {BadRow};
    return hasWord(text) ? classifyWords(text) : BoardLine{Coordinates, text};
}

} // namespace triptych::tiling
