#include "core/ghosts/text/lines.h"
#include "core/ghosts/text/path_collector.h"
#include "core/ghosts/text/plan_forms.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace triptych::ghosts {
namespace {

constexpr std::string_view listOpeners = "([{";
constexpr std::string_view listClosers = ")]}";
constexpr std::string_view cellSeparators = " \t\n,;\"";

/// Our own JSON has other lists before its paths.
std::string_view fromPathsKey(std::string_view text) {
    const std::size_t key = text.find("\"paths\"");
    return key == std::string_view::npos ? text : text.substr(key);
}

std::string_view leadOfList(std::string_view text) {
    return text.substr(0, text.find_first_of(listOpeners));
}

bool beginsList(const Line& line) {
    const std::string_view text = fromPathsKey(line.text);
    return hasAnyOf(text, listOpeners) && !isDebugging(line) && isPathLabel(leadOfList(text));
}

/// Indented JSON has a line for each number. Joins to `line` those that finish a cell that it opens.
Line withRestOfCell(Line line, LineReader& lines) {
    constexpr int mostLines = 4;
    LineReader ahead = lines;
    for (int count = 0; count < mostLines && trimmed(line.text).ends_with('['); ++count) {
        const std::string_view next = ahead.take().text;
        if (hasAnyOf(next, listOpeners))
            break;
        if (hasAnyOf(next, listClosers)) {
            lines = ahead;
            return {{&line.text.front(), &next.back() + 1}, line.number};
        }
    }
    return line;
}

/// Whether most of the first cells are next to the one before, as few boards' holes are.
bool readsAsWalk(LineReader lines) {
    constexpr int sampleLines = 200;
    constexpr std::size_t sampleBytes = 4096;
    std::string sample(fromPathsKey(lines.take().text).substr(0, sampleBytes));
    for (int line = 0; line < sampleLines && sample.size() < sampleBytes; ++line)
        sample += lines.take().text.substr(0, sampleBytes);
    int balance = 0;
    std::optional<Cell> last;
    for (std::string_view rest = sample; !rest.empty();) {
        std::string_view fields = takeWord(rest, "([{}])");
        const auto row = parseWhole(takeWord(fields, cellSeparators), maxHouseSide);
        const auto column = parseWhole(takeWord(fields, cellSeparators), maxHouseSide);
        if (!row || !column)
            continue;
        if (last)
            balance += std::abs(*column - last->x) + std::abs(*row - last->y) <= 1 ? 2 : -1;
        last = {*column, *row};
    }
    return balance > 0;
}

/// A cell is a bracket of numbers, and a path is whatever holds cells: a bracket, or else a line.
class CellListReader {
public:
    explicit CellListReader(std::vector<Doubt>& doubts) : remarks_(doubts) {}

    PlanFile read(LineReader lines) && {
        while (!lines.atEnd()) {
            const Line line = lines.take();
            if (depth_ == 0 ? !beginsList(line) : isDebugging(line)) {
                if (!line.isBlank() && !hasLetter(line.text))
                    throw line.errorAt(trimmed(line.text), "expected a list of cells like [(4, 1), (4, 2)]");
                remarks_.passOver(line, paths_.pathCount() > 0);
                continue;
            }
            line_ = withRestOfCell(line, lines);
            readLine();
        }
        if (depth_ > 0)
            throw line_.errorAt(endOfCells(line_), "a bracket is still open here");
        if (paths_.pathCount() == 0)
            throw line_.errorAt(0, "there is no plan, since this list has no cells");
        return std::move(paths_).finish(PlanFile::Ambiguity::Axes);
    }

private:
    void readLine() {
        rest_ = fromPathsKey(line_.text);
        const bool hasOtherKeys = rest_.size() < line_.text.size();
        while (!rest_.empty()) {
            const std::string_view gap = takeUntil(rest_, "([{}])");
            if (pathDepth_ && hasDigit(gap) && !(rest_.empty() && depth_ == 0))
                throw line_.errorAt(trimmed(gap),
                                    "expected a cell like (4, 1), not " + inQuotes(trimmed(gap)));
            if (hasDigit(gap) && !rest_.empty())
                label_ = numberInLabel(gap);
            if (rest_.empty())
                break;
            isOneOf(rest_[0], listOpeners) ? open() : close();
            if (depth_ == 0 && hasOtherKeys)
                break;
        }
        if (depth_ == 0)
            pathDepth_.reset();
    }

    void open() {
        const std::size_t end = rest_.find_first_of("([{}])", 1);
        const std::string_view inside = trimmed(rest_.substr(1, end - 1));
        const bool isInnermost = end != std::string_view::npos && isOneOf(rest_[end], listClosers);
        if (isInnermost && inside.empty())
            throw line_.errorAt(rest_, "this agent has no path");
        if (isInnermost) {
            addCell(inside);
            rest_.remove_prefix(end + 1);
        } else if (pathDepth_) {
            throw line_.errorAt(end == std::string_view::npos ? rest_.substr(rest_.size())
                                                              : rest_.substr(end),
                                "expected the bracket that closes this cell");
        } else {
            ++depth_;
            rest_.remove_prefix(1);
        }
    }

    void close() {
        if (depth_ == 0)
            throw line_.errorAt(rest_, "this bracket closes nothing");
        if (pathDepth_ == depth_--)
            pathDepth_.reset();
        rest_.remove_prefix(1);
    }

    void addCell(std::string_view fields) {
        const PathCollector::Blame blame = [&](const std::string& message) {
            return line_.errorAt(rest_, message);
        };
        if (!pathDepth_) {
            pathDepth_ = depth_;
            paths_.beginPath(blame, line_.number, std::exchange(label_, {}));
        }
        const auto takeField = [&](std::string_view what, int lowest, int highest) {
            const std::string_view word = takeWord(fields, cellSeparators);
            if (isFraction(word))
                throw line_.errorAt(word, continuousRefusal);
            return readNumber(line_, word, what, lowest, highest);
        };
        const int row = takeField("the row", lowestCoordinate, maxHouseSide - 1);
        const int column = takeField("the column", lowestCoordinate, maxHouseSide - 1);
        const int step = consistsOf(fields, cellSeparators)
                             ? paths_.nextStep()
                             : takeField("the time", paths_.nextStep(), maxPlanSteps);
        if (!consistsOf(fields, cellSeparators))
            throw line_.errorAt(fields, "a cell has a row, a column and perhaps a time, and no more");
        paths_.arrive({column, row}, step, blame);
    }

    RemarkWatch remarks_;
    PathCollector paths_;
    Line line_;
    std::string_view rest_;
    std::string label_;
    int depth_ = 0;
    /// That of the path being read.
    std::optional<int> pathDepth_;
};

} // namespace

bool startsWithCellList(LineReader lines) {
    return skipTitles(lines, beginsList);
}

Confidence confidenceInCellLists(LineReader lines) {
    if (!skipTitles(lines, beginsList) || !readsAsWalk(lines))
        return Confidence::None;
    const std::string lead = lowerCase(leadOfList(fromPathsKey(lines.peek().text)));
    return hasPart(lead, "agent") || hasPart(lead, "path") ? Confidence::Certain : Confidence::Possible;
}

PlanFile readCellLists(LineReader lines, std::vector<Doubt>& doubts) {
    return CellListReader(doubts).read(lines);
}

} // namespace triptych::ghosts
