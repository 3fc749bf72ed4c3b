#include "core/ghosts/text/lines.h"

#include <fmt/core.h>

#include <algorithm>

namespace triptych::ghosts {
namespace {

bool isRowCharacter(char c) {
    return isLetter(c) || c == '#' || c == '.' || c == ' ';
}

bool hasKeywordAndNumber(const Line& line, std::string_view keyword) {
    std::string_view rest = line.text;
    takeWord(rest);
    return startsWithKeyword(line, keyword) && !hasLetter(rest) && std::ranges::any_of(rest, isDigit);
}

/// Rows have letters too, so a line is prose only on evidence: a character that no row has, a `w h n` line
/// next, or no wall or dot apart from a Markdown heading's mark and a full stop.
bool isHouseTitle(LineReader lines) {
    std::string_view text = trimmed(lines.take().text);
    if (!hasLetter(text) ||
        (text.size() > 2 && text.front() == '#' && text.back() == '#' && text[1] != ' ' && text[1] != '#'))
        return false;
    const bool fitsNextRow = trimmed(lines.peek().text).size() == text.size();
    lines.skipBlankLines();
    if (isHouseHeader(lines.peek()))
        return true;
    if (text.front() == '#' && text.back() == '#')
        return false;
    if (!std::ranges::all_of(text, isRowCharacter))
        return true;
    if (lines.atEnd())
        return false;
    if (const auto mark = text.find_first_not_of('#'); text[mark] == ' ')
        text.remove_prefix(mark);
    if (text.ends_with('.'))
        text.remove_suffix(1);
    // A row as wide as the next is kept, unless it has a space or a letter twice, as most titles do.
    const bool repeats =
        std::ranges::any_of(text.substr(0, 64), [&](char c) { return text.find(c) != text.rfind(c); });
    return text.find_first_of("#.") == std::string_view::npos &&
           (!fitsNextRow || (repeats && text.find("  ") == std::string_view::npos));
}

} // namespace

bool hasLetter(std::string_view text) {
    // In UTF-8 these lead bytes start the letters of other scripts; 0xC2 and 0xE2 start signs.
    return std::ranges::any_of(text, [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        return isLetter(c) || (byte > 0xC2 && byte != 0xE2);
    });
}

bool startsWithKeyword(const Line& line, std::string_view keyword) {
    std::string_view rest = line.text;
    return std::ranges::equal(takeWord(rest), keyword, [](char c, char lower) { return (c | ' ') == lower; });
}

bool isHouseHeader(const Line& line) {
    return std::ranges::any_of(line.text, isDigit) && !hasLetter(line.text) &&
           line.text.find('#') == std::string_view::npos;
}

bool isMapHeader(const Line& line) {
    return (startsWithKeyword(line, "type") && trimmed(line.text).ends_with("octile")) ||
           hasKeywordAndNumber(line, "height") || hasKeywordAndNumber(line, "width");
}

bool isScenarioHeader(const Line& line) {
    return hasKeywordAndNumber(line, "version");
}

bool isPlanStep(const Line& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos || !parseNumber<int>(trimmed(line.text.substr(0, colon))))
        return false;
    const std::string_view cells = trimmed(line.text.substr(colon + 1));
    return cells.empty() || cells.front() == '(';
}

void skipTitles(LineReader& lines, bool (*isData)(const Line&)) {
    for (lines.skipBlankLines(); hasLetter(lines.peek().text) && !isData(lines.peek());
         lines.skipBlankLines())
        lines.take();
}

void skipHouseTitles(LineReader& lines) {
    for (lines.skipBlankLines(); isHouseTitle(lines); lines.skipBlankLines())
        lines.take();
}

int readNumber(const Line& line, std::string_view word, std::string_view what, int lowest, int highest) {
    if (word.empty())
        throw line.errorAt(word, fmt::format("{} is missing", what));
    const auto number = parseNumber<int>(word);
    if (!number || *number < lowest || *number > highest)
        throw line.errorAt(word, fmt::format("{} must be a whole number from {} to the limit of {}, not {}",
                                             what, lowest, highest, inQuotes(word)));
    return *number;
}

void expectLineEnd(const Line& line, std::string_view rest) {
    if (const std::string_view extra = trimmed(rest); !extra.empty())
        throw line.errorAt(extra, "expected the end of the line, not " + inQuotes(extra));
}

} // namespace triptych::ghosts
