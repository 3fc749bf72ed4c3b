#include "core/tiling/text/board_lines.h"

#include "core/tiling/text/board_drawings.h"
#include "core/tiling/text/heading_words.h"

#include <algorithm>
#include <array>

namespace triptych::tiling {
namespace {

constexpr std::string_view openingBrackets = "([{<";
constexpr std::size_t nowhere = std::string_view::npos;

bool startsWithBracket(std::string_view text) {
    return !text.empty() && isOneOf(text[0], openingBrackets);
}

/// Whether `text` begins like `1, 2`, or just like `1,` if that is enough.
bool startsWithPair(std::string_view text, bool commaSuffices = false) {
    const std::size_t gap = text.find_first_not_of("0123456789.");
    const std::size_t second = text.find_first_not_of(" \t,;", gap);
    if (gap == nowhere || !isDigit(text[0]) || second == gap)
        return false;
    return (second != nowhere && isDigit(text[second])) || (commaSuffices && text[gap] != ' ');
}

/// `x=1 y=2` and `row: 2, col: 1` have no other words than the axes.
bool isNamedPair(std::string_view text) {
    return hasDigit(text) && std::ranges::all_of(wordsOf(text), [](const std::string& word) {
               return word == "=" || hasDigit(word) || axisNamed(word);
           });
}

/// What follows the first label that is not a size's, as in `size = 8, 6; holes = (1, 1)`.
std::string_view dataAfterLabel(std::string_view text) {
    constexpr int mostLabels = 8;
    std::string_view rest = text;
    for (int label = 0; label < mostLabels && (takeUntil(rest, ":="), !rest.empty()); ++label) {
        rest = trimmed(rest.substr(1));
        const std::string_view start = rest.substr(0, rest.find_first_of(":="));
        const bool isData =
            hasBracketedPair(start) || startsWithPair(start) ||
            (startsWithBracket(rest) && (!hasWord(rest) || isNamedPair(rest) || !hasLetter(start)));
        if (isData && !announcesSize(text.substr(0, text.size() - rest.size())))
            return rest;
    }
    return {};
}

/// In `size = (8, 6)` the pair is no hole.
bool endsInSize(std::string_view text) {
    const std::size_t bracket = text.find_last_of(openingBrackets);
    return bracket != nowhere && announcesSize(text.substr(0, bracket));
}

BoardLine classifyWords(std::string_view text) {
    using enum BoardLine::Role;
    const bool isObject = text.starts_with("{\"") || text.starts_with("{'");
    if (isObject || isNamedPair(text) || startsWithPair(text, true) ||
        (startsWithBracket(text) && hasBracketedPair(text)))
        return {Coordinates, text};
    if (const std::string_view data = dataAfterLabel(text); !data.empty())
        return {Heading, data};
    if (!hasBracketedPair(text) || text.starts_with("//") || text.starts_with('#') || endsInSize(text))
        return {Heading};
    const bool isCall = text.find(' ') > text.find_first_of(openingBrackets) || text.starts_with("new ");
    return {isCall ? Coordinates : Ambiguous, text};
}

/// `8x6`, `w=8 h=6` and `(y, x): (1, 2)` are headings, though they have no word.
bool isTerseHeading(std::string_view text) {
    const std::string_view start = text.substr(0, 16);
    const bool hasSign = hasLetter(start) || isOneOf('*', start);
    return hasSign && !text.starts_with('{') && !text.starts_with("[{") &&
           readHeading(start).saysAnything() &&
           (!hasBracketedPair(text) || !dataAfterLabel(text).empty() || endsInSize(text));
}

/// `2: (1,1);(8,1)` heads a board, and `2 (1,1)` is a row of a table with an index. Boards are not numbered
/// from 0, as the steps of a plan are.
std::optional<BoardLine> classifyNumbered(std::string_view text) {
    std::string_view rest = text;
    const std::string_view number = takeWhile(rest, "0123456789");
    const std::string_view gap = takeWhile(rest, ": \t,;\"");
    const bool isHeading = isOneOf(':', gap);
    if (number.empty() || gap.empty() || !startsWithBracket(rest) || (isHeading && number == "0"))
        return std::nullopt;
    return BoardLine{isHeading ? BoardLine::Role::Heading : BoardLine::Role::Coordinates, rest};
}

/// `..X. // top` must not pass for a title, or the board would lose a row.
bool startsWithRow(std::string_view text) {
    const std::string_view first = takeWord(text);
    return first.size() > 3 && isOneOf('.', first) && consistsOf(first, ".Xx#");
}

} // namespace

bool hasBracketedPair(std::string_view text) {
    for (std::size_t at = 0; (at = text.find_first_of(openingBrackets, at)) != nowhere;)
        if (startsWithPair(trimmed(text.substr(++at, 40))))
            return true;
    return false;
}

bool isStatisticsLine(std::string_view text) {
    return std::ranges::any_of(std::array{"Status:", "Pieces:", "Reason:", "M:", "Score:"},
                               [&](const char* label) { return text.starts_with(label); });
}

BoardLine classifyLine(std::string_view text, const Alphabet& alphabet) {
    using enum BoardLine::Role;
    text = trimmed(text);
    if (consistsOf(text, ",; \t") || (consistsOf(text, ",;\t\"") && text.size() > 2))
        return {Blank};
    if (isStatisticsLine(text))
        return {Statistics};
    if (gridRowOf(text, alphabet))
        return {Row};
    if (const auto numbered = classifyNumbered(text))
        return *numbered;
    if (!hasWord(text) && isTerseHeading(text))
        return {Heading, dataAfterLabel(text)};
    if (resemblesGridRow(text) || startsWithRow(text))
        return {BadRow};
    return hasWord(text) ? classifyWords(text) : BoardLine{Coordinates, text};
}

} // namespace triptych::tiling
