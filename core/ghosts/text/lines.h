#pragma once

#include "core/common/doubt.h"
#include "core/common/text.h"

#include <optional>
#include <string_view>

// What the readers and kindOfText() share: telling data from titles, and reading numbers.
namespace triptych::ghosts {

/// Between the fields of a header, which may have been through a spreadsheet.
inline constexpr std::string_view fieldSeparators = " \t,;\"";

/// Whether the line's first word is `keyword`, which is given in lower case, in either case.
bool startsWithKeyword(const Line& line, std::string_view keyword);

/// Digits, and otherwise only blanks and punctuation other than `#`: a good or bad `w h n` line.
bool isHouseHeader(const Line& line);

/// `0 0 0`
bool isTerminator(const Line& line);

/// Where a row of a house ends without its trailing spaces.
std::size_t endOfCells(const Line& row);

/// `type octile`, `height 32` or `width 32`
bool isMapHeader(const Line& line);

/// `version 1`
bool isScenarioHeader(const Line& line);

/// A number, and enough others after it for a good or bad line of a scenario.
bool isAgentRow(const Line& line);

/// A number and a colon, followed by a bracket or by nothing.
bool isPlanStep(const Line& line);

/// `Agent 0:`, followed by a bracket.
bool isAgentPath(const Line& line);

/// `solution=`, under which a result file has its steps.
bool isSolutionHeader(const Line& line);

/// `key=value`, words without a cell, such as a solver's last line, debugging, or a row of empty cells.
bool isRemark(const Line& line);

/// A line under a logger's tag, such as `[INFO]` or `DEBUG:`, or a comment.
bool isDebugging(const Line& line);

/// What may stand before a path: nothing, `0:`, `Agent 3:`, `paths =`.
bool isPathLabel(std::string_view text);
/// The last number of a label; may be empty.
std::string numberInLabel(std::string_view label);

/// Notes the first line that a plan's reader passes over.
class RemarkWatch {
public:
    explicit RemarkWatch(std::vector<Doubt>& doubts) : doubts_(doubts) {}

    /// A line above the plan is a title, and needs no note unless it `couldBeData`.
    void passOver(const Line& line, bool couldBeData);

private:
    std::vector<Doubt>& doubts_;
    bool hasNoted_ = false;
};

/// A line of `key=value` in a solver's result file.
struct Setting {
    Line line;
    std::string_view value;
};

/// `marks` may stand between key and value.
std::optional<Setting> findSetting(LineReader lines, std::string_view key, std::string_view marks = "=");

/// Throws InputError if a result file says that its solver failed. Whatever steps it has are then no plan.
void refuseUnsolved(LineReader lines);

/// Skips empty rows and lines with a letter, up to the first line for which `isData` holds. Returns whether
/// it has come to one.
bool skipTitles(LineReader& lines, bool (*isData)(const Line&));
inline bool startsWith(LineReader lines, bool (*isData)(const Line&)) {
    return skipTitles(lines, isData);
}

/// Whether the next line is a rule, or reads as prose and not as a row of a house.
bool isHouseTitle(const LineReader& lines);
/// Skips those, and blank lines.
void skipHouseTitles(LineReader& lines);

/// `word`, a view into `line`, as a number. Throws an InputError that names `what` and the limit.
int readNumber(const Line& line, std::string_view word, std::string_view what, int lowest, int highest);

/// Walks over a line's fields, which have `fieldSeparators` between them.
class Fields {
public:
    explicit Fields(const Line& line) : line_(line), rest_(line.text) {}

    bool atEnd() const { return consistsOf(rest_, fieldSeparators); }
    std::string_view rest() const { return rest_; }
    /// Empty at the end.
    std::string_view take() { return takeWord(rest_, fieldSeparators); }
    // Both throw InputError.
    int takeNumber(std::string_view what, int lowest, int highest);
    void expectEnd();

private:
    Line line_;
    std::string_view rest_;
};

} // namespace triptych::ghosts
