#include "core/ghosts/text/lines.h"

#include "core/ghosts/house.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace triptych::ghosts {
namespace {

/// Three letters in a row, or letters in a Markdown heading or with neither a wall nor a dot.
bool readsAsProse(std::string_view text) {
    return !std::ranges::search_n(text, 3, true, {}, isLetter).empty() || text.starts_with("# ") ||
           !hasAnyOf(text, "#.");
}

bool hasKeywordAndNumber(const Line& line, std::string_view keyword) {
    Fields fields(line);
    fields.take();
    return startsWithKeyword(line, keyword) && !hasLetter(fields.rest()) && hasDigit(fields.rest());
}

/// The letters of a bare map: `a`, `A`, `b`, `B` and so on, each once.
class LetterTally {
public:
    /// False once a letter has come twice, which keeps a long run of titles quick to skip.
    bool add(std::string_view row) {
        return std::ranges::all_of(row, [&](char c) {
            return !isLetter(c) || ++counts_[2 * ((c | ' ') - 'a') + int{c < 'a'}] == 1;
        });
    }

    bool isComplete() const {
        const auto end = std::ranges::find_if(counts_, [](int count) { return count != 1; });
        return (end - counts_.begin()) % 2 == 0 &&
               std::all_of(end, counts_.end(), [](int count) { return count == 0; });
    }

private:
    std::array<int, 2 * letteredGhosts> counts_{};
};

/// Whether the first line is needed to give every ghost below its goal, or is a whole set of its own.
bool completesLetters(LineReader lines) {
    LetterTally tally;
    for (int row = 0; row < maxHouseSide && !lines.atEnd() && !isHouseHeader(lines.peek()); ++row) {
        const std::string_view text = lines.take().text;
        // A line such as `Status:` ends the map, and so no title is looked at again and again.
        if (row > 0 && isOneOf(':', text))
            break;
        if (!tally.add(text))
            return false;
    }
    return tally.isComplete();
}

/// What follows `Agent 0:`, if a line begins so.
std::optional<std::string_view> afterAgentLabel(std::string_view rest) {
    constexpr std::string_view keyword = "agent";
    takeWhile(rest, fieldSeparators);
    if (lowerCase(takeFront(rest, keyword.size())) != keyword ||
        !parseNumber<int>(trimmed(takeFront(rest, rest.find(':')))))
        return std::nullopt;
    takeWhile(rest, ": \t,;\"");
    return rest;
}

} // namespace

bool startsWithKeyword(const Line& line, std::string_view keyword) {
    return std::ranges::equal(Fields(line).take(), keyword,
                              [](char c, char lower) { return (c | ' ') == lower; });
}

bool isHouseHeader(const Line& line) {
    return hasDigit(line.text) && !hasLetter(line.text) && !isOneOf('#', line.text);
}

bool isTerminator(const Line& line) {
    Fields fields(Line{trimmed(line.text)});
    return hasDigit(fields.rest().substr(0, 2)) && fields.take() == "0" && fields.take() == "0" &&
           fields.take() == "0" && fields.atEnd();
}

std::size_t endOfCells(const Line& row) {
    return row.text.find_last_not_of(" \t") + 1;
}

bool isMapHeader(const Line& line) {
    return (startsWithKeyword(line, "type") && hasPart(line.text, "octile")) ||
           hasKeywordAndNumber(line, "height") || hasKeywordAndNumber(line, "width");
}

bool isScenarioHeader(const Line& line) {
    return hasKeywordAndNumber(line, "version");
}

bool isAgentRow(const Line& line) {
    std::string_view rest = line.text.substr(0, 4096);
    if (!parseNumber<double>(takeWord(rest, fieldSeparators)) || !hasLetter(rest))
        return false;
    int numbers = 0;
    while (!rest.empty())
        numbers += parseNumber<double>(takeWord(rest, fieldSeparators)) ? 1 : 0;
    return numbers >= 5;
}

bool isPlanStep(const Line& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos || !parseNumber<int>(trimmed(line.text.substr(0, colon))))
        return false;
    const std::string_view cells = trimmed(line.text.substr(colon + 1));
    return cells.empty() || cells.front() == '(';
}

bool isAgentPath(const Line& line) {
    const auto path = afterAgentLabel(line.text);
    return path && path->starts_with('(');
}

bool isSolutionHeader(const Line& line) {
    Fields fields(line);
    return fields.take() == "solution=" && fields.atEnd();
}

bool isDebugging(const Line& line) {
    std::string_view rest = trimmed(line.text).substr(0, 40);
    if (rest.starts_with("//") || (rest.starts_with("# ") && hasWord(rest)))
        return true;
    return isAmong(lowerCase(takeWord(rest, "[]<>: \t")),
                   {"debug", "dbg", "info", "log", "trace", "warn", "warning"});
}

bool isPathLabel(std::string_view text) {
    constexpr std::string_view marks = " \t:=#_-.,;\"'0123456789";
    for (std::string_view word = takeWord(text, marks); !word.empty(); word = takeWord(text, marks))
        if (!(word.size() == 1 && isLetter(word[0])) &&
            !isAmong(lowerCase(word), {"agent", "agents", "ghost", "robot", "path", "paths", "plan",
                                       "solution", "result", "moves", "route", "for", "of"}))
            return false;
    return true;
}

std::string numberInLabel(std::string_view label) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t longest = 9;
    label = label.substr(0, label.find_last_of(digits) + 1);
    return std::string(label.substr(label.find_last_not_of(digits) + 1, longest));
}

void RemarkWatch::passOver(const Line& line, bool couldBeData) {
    if ((couldBeData || isDebugging(line)) && !consistsOf(line.text, fieldSeparators) &&
        !std::exchange(hasNoted_, true))
        doubts_.push_back({line.number, inQuotes(trimmed(line.text)) +
                                            " is no part of the plan, and was passed over as "
                                            "debugging output, like any other such line"});
}

bool isRemark(const Line& line) {
    if (isDebugging(line))
        return true;
    const std::size_t first = line.text.find_first_not_of(fieldSeparators);
    if (first == std::string_view::npos || !isLetter(line.text[first]))
        return first == std::string_view::npos;
    std::string_view rest = line.text;
    takeFront(rest, rest.find('('));
    const std::string_view inBrackets = rest.substr(0, rest.find(')'));
    const bool hasCell = hasDigit(inBrackets) && hasAnyOf(inBrackets, ",;\t");
    return isOneOf('=', line.text) || !(hasCell || afterAgentLabel(line.text));
}

std::optional<Setting> findSetting(LineReader lines, std::string_view key, std::string_view marks) {
    while (!lines.atEnd()) {
        const Line line = lines.take();
        std::string_view rest = line.text;
        if (lowerCase(takeWord(rest, "=: \t\"")) == key && hasAnyOf(trimmed(rest).substr(0, 1), marks))
            return Setting{line, trimmed(trimmed(rest).substr(1))};
    }
    return std::nullopt;
}

void refuseUnsolved(LineReader lines) {
    const auto solved = findSetting(lines, "solved", "=:");
    std::string_view rest = solved ? solved->value : "";
    if (isAmong(lowerCase(takeWord(rest, fieldSeparators)), {"0", "false", "no"}))
        throw solved->line.errorAt(solved->value, "there is no plan, since the solver found none");
}

bool skipTitles(LineReader& lines, bool (*isData)(const Line&)) {
    const auto isTitle = [isData](const Line& line) {
        return consistsOf(line.text, fieldSeparators) || (hasLetter(line.text) && !isData(line));
    };
    while (!lines.atEnd() && isTitle(lines.peek()))
        lines.take();
    return isData(lines.peek());
}

// Rows have letters too, so a line with a word is a title only if it is not walled at both ends and its
// letters do not pair up with those below. A row that has a bad character is then never dropped without a
// message.
bool isHouseTitle(const LineReader& lines) {
    const std::string_view text = trimmed(lines.peek().text);
    if (!hasLetter(text))
        return text.starts_with("---") && consistsOf(text, "-");
    if (std::ranges::any_of(text, isLetter) && completesLetters(lines))
        return false;
    LineReader below = lines;
    below.take();
    below.skipBlankLines();
    const bool isWalled = text.starts_with('#') && text.ends_with('#');
    if (isHouseHeader(below.peek()) && (!isWalled || hasPart(text, "# ")))
        return true;
    return !isWalled && readsAsProse(text);
}

void skipHouseTitles(LineReader& lines) {
    for (lines.skipBlankLines(); isHouseTitle(lines); lines.skipBlankLines())
        lines.take();
}

int readNumber(const Line& line, std::string_view word, std::string_view what, int lowest, int highest) {
    if (word.empty())
        throw line.errorAt(word, fmt::format("{} is missing", what));
    const auto number = word.starts_with('-') ? parseNumber<int>(word) : parseWhole(word, highest);
    if (!number || *number < lowest)
        throw line.errorAt(word, fmt::format("{} must be a whole number from {} to the limit of {}, not {}",
                                             what, lowest, highest, inQuotes(word)));
    return *number;
}

int Fields::takeNumber(std::string_view what, int lowest, int highest) {
    return readNumber(line_, take(), what, lowest, highest);
}

void Fields::expectEnd() {
    takeWhile(rest_, fieldSeparators);
    if (!rest_.empty())
        throw line_.errorAt(rest_, "expected the end of the line, not " + inQuotes(trimmed(rest_)));
}

} // namespace triptych::ghosts
