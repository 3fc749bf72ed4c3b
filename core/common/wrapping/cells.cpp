#include "core/common/cell_reader.h"
#include "core/common/wrapping/wrappings.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <vector>

namespace triptych {
namespace {

constexpr std::string_view freeMarks = ".-_";

/// A character for each cell of a line, with a space for an empty one. Empty if it is no row of a drawing.
std::string marksOf(std::string_view line, char delimiter) {
    if (delimiter == ' ' || !isOneOf(delimiter, line))
        return {};
    std::string marks;
    for (CellReader cells(line, delimiter); !cells.atEnd();) {
        const std::string_view cell = cells.take();
        if (cell.size() > 1 || (!cell.empty() && !isLetter(cell[0]) && !isOneOf(cell[0], "#@.-_")))
            return {};
        marks += cell.empty() ? ' ' : cell[0];
    }
    return marks;
}

/// What the rows of one drawing have between them.
class CellSurvey {
public:
    void add(std::string_view marks) {
        ++rows_;
        width_ = std::max(width_, marks.size());
        const std::string_view used = trimmed(marks);
        startsEmpty_ |= rows_ == 1 && used.empty();
        endsEmpty_ = used.empty();
        unbrokenRows_ = used.empty() && hasPadding() ? 0 : unbrokenRows_ + 1;
        if (used.empty())
            return;
        left_ = std::min(left_, marks.find_first_not_of(' '));
        right_ = std::max(right_, marks.find_last_not_of(' ') + 1);
        hasFreeMark_ |= hasAnyOf(used, freeMarks);
        hasSmallLetter_ |= std::ranges::any_of(used, [](char c) { return c >= 'a'; });
        hasCapital_ |= std::ranges::any_of(used, [](char c) { return isLetter(c) && c < 'a' && c != 'X'; });
        if (usedRows_++ == 0) {
            top_ = used;
            startsInWall_ = consistsOf(used, "#");
        }
        hasWalledSides_ &= used.size() == top_.size() && used.front() == '#' && used.back() == '#';
        endsInWall_ = consistsOf(used, "#");
    }

    int rows() const { return rows_; }
    std::size_t width() const { return width_; }
    bool hasEmptyEdge() const { return startsEmpty_ || endsEmpty_ || left_ > 0 || right_ < width_; }

    /// Any reader will refuse this much, so the rest need not be joined.
    bool isPastEveryLimit() const { return unbrokenRows_ > 4096; }

    bool isDrawing() const {
        // Neither `x,y` above numbers nor a line with a tab after it is one.
        std::string names = lowerCase(top_);
        std::erase(names, ' ');
        const bool isAllNames = names.size() > 1 && std::ranges::all_of(names, isLetter) &&
                                names.front() != names.back() && !isOneOf('a', names);
        const bool namesAxes = isOneOf('x', names) && isOneOf('y', names) && !isOneOf('a', names);
        const bool isHeader = (usedRows_ == 1 && isAllNames) || (usedRows_ <= 2 && namesAxes);
        return usedRows_ > 0 && !isHeader && (width_ > 2 || right_ > 1);
    }

    /// Empty cells round a drawing are padding if it fills in its free cells, or has a wall all round.
    bool hasPadding() const {
        const bool isWalled = usedRows_ > 2 && hasWalledSides_ && startsInWall_ && endsInWall_;
        return hasFreeMark_ || (hasCapital_ && !hasSmallLetter_) || isWalled;
    }

    bool keepsColumn(std::size_t column) const {
        return !hasPadding() || (column >= left_ && column < right_);
    }

private:
    int rows_ = 0;
    int usedRows_ = 0;
    int unbrokenRows_ = 0;
    std::size_t width_ = 0;
    std::size_t left_ = std::numeric_limits<std::size_t>::max();
    std::size_t right_ = 0;
    std::string top_;
    bool startsEmpty_ = false;
    bool endsEmpty_ = false;
    bool hasWalledSides_ = true;
    bool startsInWall_ = false;
    bool endsInWall_ = false;
    bool hasFreeMark_ = false;
    bool hasSmallLetter_ = false;
    bool hasCapital_ = false;
};

bool isEmptyRow(std::string_view line) {
    return consistsOf(line, ",; \t\"");
}

bool hasTwoFilledCells(std::string_view line, char delimiter) {
    int filled = 0;
    for (CellReader cells(line, delimiter); !cells.atEnd() && filled < 2;)
        filled += cells.take().empty() ? 0 : 1;
    return filled == 2;
}

/// One row of marks between words and numbers belongs to their table, as `,-,-` does, which gives its units.
bool isAmidTable(std::string_view above, std::string_view below, char delimiter) {
    return hasLetter(above) && hasDigit(below) && hasTwoFilledCells(above, delimiter) &&
           hasTwoFilledCells(below, delimiter);
}

/// Takes a record, and returns its cells in quotes. None if it has but one cell, which may be a whole
/// drawing.
std::vector<std::string_view> takeRecord(std::string_view& rest) {
    std::vector<std::string_view> quotedCells;
    int filled = 0;
    do {
        takeFront(rest, rest.find_first_not_of(' '));
        const std::string_view quoted = quotedCellAt(rest);
        const std::size_t end = rest.find_first_not_of(' ', quoted.size());
        const bool isQuoted =
            !quoted.empty() && (end == std::string_view::npos || isOneOf(rest[end], ";,\t\n"));
        if (isQuoted)
            quotedCells.push_back(quoted);
        filled += takeFront(rest, isQuoted ? end : rest.find_first_of(";,\t\n")).empty() ? 0 : 1;
    } while (!rest.empty() && takeFront(rest, 1) != "\n");
    return filled > 1 ? quotedCells : std::vector<std::string_view>();
}

void joinRow(Rewriter& text, std::string_view line, char delimiter, const CellSurvey& survey) {
    if (isEmptyRow(line) && survey.hasPadding())
        return text.drop(line);
    std::string_view previous = line.substr(0, 0);
    std::size_t column = 0;
    for (CellReader cells(line, delimiter); !cells.atEnd();) {
        const std::string_view cell = cells.take();
        if (!survey.keepsColumn(column++))
            continue;
        text.drop(between(previous, cell));
        text.replace(cell, cell.empty() ? "." : cell);
        previous = cell;
    }
    text.drop(partAfter(previous, line));
}

} // namespace

void flattenQuotedCells(Rewriter& text) {
    for (std::string_view rest = text.source(); !rest.empty();)
        for (const std::string_view cell : takeRecord(rest))
            for (std::size_t at = 0; (at = cell.find_first_of("\"\n", at + 1)) + 1 < cell.size();)
                text.replace(cell.substr(at, 1), " ");
}

void joinCells(Rewriter& text) {
    Line above;
    for (LineReader lines = text.lines(); !lines.atEnd();) {
        LineReader rows = lines;
        const char delimiter = CellReader::delimiterOf(lines.peek().text);
        CellSurvey survey;
        for (; !survey.isPastEveryLimit(); lines.take()) {
            const std::string marks = marksOf(lines.peek().text, delimiter);
            if (marks.empty())
                break;
            survey.add(marks);
        }
        if (survey.rows() == 0)
            above = lines.take();
        if (!survey.isDrawing() ||
            (survey.rows() == 1 && isAmidTable(above.text, lines.peek().text, delimiter)))
            continue;
        if (isRuler(above.text, false))
            text.dropLine(above);
        if (survey.hasEmptyEdge() && !survey.hasPadding())
            text.doubt(rows.peek(),
                       fmt::format("the empty cells round the drawing were read as part of it, which makes "
                                   "it {}x{}; to set its size, write '.' in its free cells",
                                   survey.width(), survey.rows()));
        for (int row = 0; row < survey.rows(); ++row)
            joinRow(text, rows.take().text, delimiter, survey);
        if (survey.isPastEveryLimit())
            return;
        above = {};
    }
}

} // namespace triptych
